package quiver.amazons.internal.exact;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.forecast.Forecast;
import quiver.amazons.internal.forecast.Log2;

/**
 * Hands the prover the options of one depth, and limits its work on each. It changes their order, and never drops one.
 *
 * <p>A likely winner takes the move whose proof looks smallest, and thinks about that for a share of the work that it
 * expects. If the proof outgrows its forecast, it thinks again, so a bad choice is not followed for ever. A likely loser
 * must try every move anyway, and orders them only where a surprise would be dear.
 */
final class MovePicker {
    private static final float HOPELESS_ODDS = Tune.of("hopeless", 0);
    private static final float ORDERED_FROM = Tune.of("ordered", 10);
    private static final float JUDGING_SHARE = Tune.of("judging", 0.02);
    private static final float LOOKAHEAD_SHARE = Tune.of("look", 0.005);
    private static final float PATIENCE = Tune.of("patience", 3);
    private static final float SETBACK = Tune.of("setback", 0);
    private static final float LONGEST_LOOK = Tune.of("longest", 4e6);
    /** The table keeps a try that was given up if it took this much, so that no later visit repeats it blindly. */
    private static final int NOTED_WORK = 1 << 13;

    private static final long SALT = 0x1f83d9abfb41bd6bL;
    private static final int LAST = -(1 << 28);

    private final Board board;
    private final Lookahead lookahead;
    private final MoveStack moves;
    private final TranspositionTable table;
    private final Allowance allowance;
    private final TranspositionTable.Key key = new TranspositionTable.Key();
    private int target;
    private int start;
    /** The moves before this are refuted, and this one is being tried. */
    private int next;
    /** The moves from here on have only their rough scores. */
    private int judged;

    private int end;
    private boolean hopeful;
    private float looked;
    private long wholeLimit;
    private long pickedAt;

    MovePicker(Board board, Lookahead lookahead, TranspositionTable table, Allowance allowance) {
        this.table = table;
        this.board = board;
        this.lookahead = lookahead;
        this.moves = lookahead.lister.moves;
        this.allowance = allowance;
    }

    /** Lists the options, unless it meets and returns a move that wins by the bound. {@link #close} must follow. */
    int open(int wanted) {
        target = wanted;
        wholeLimit = allowance.limit;
        start = next = judged = moves.size();
        looked = 0;
        Forecast own = lookahead.of(board, target, 0);
        hopeful = own.odds > HOPELESS_ODDS;
        boolean ordered = hopeful || own.loss > ORDERED_FROM;
        int winner = Moves.NONE;
        if (ordered) {
            winner = lookahead.lister.scan(board, target);
        } else {
            lookahead.lister.list(board, target);
        }
        end = moves.size();
        judged = ordered && !hopeful ? end : start;
        return winner;
    }

    boolean hasNext() {
        return next < end;
    }

    /** The most promising of the options that are not refuted. */
    int pick() {
        if (!hopeful) {
            return judged > start ? moves.takeBest(next, end) : moves.move(next);
        }
        int best = next < judged ? scoreOfBest() : LAST;
        while (judged < end && (judged - start) * Allowance.FORECAST <= JUDGING_SHARE * expectedWork(best)) {
            moves.takeBest(judged, end);
            lookahead.judge(board, target, judged, 0);
            best = Math.max(best, moves.score(judged++));
        }
        float effort = Math.min(
                Math.min(LONGEST_LOOK, LOOKAHEAD_SHARE * expectedWork(best)), (wholeLimit - allowance.work) * 0.2f);
        if (effort > 800 && effort > 4 * looked && next + 1 < judged) {
            looked = effort;
            lookahead.contest(board, target, next, judged, effort);
        }
        scoreOfBest();
        while (allowsNote() && markDown(TranspositionTable.lower(table.find(keyOfNext())))) {
            scoreOfBest();
        }
        float patience = Log2.power(Lookahead.costOf(moves.score(next)) + PATIENCE);
        pickedAt = allowance.work;
        allowance.limit = pickedAt + (long) Math.min(patience + 50, wholeLimit - pickedAt);
        return moves.move(next);
    }

    private int scoreOfBest() {
        moves.takeBest(next, judged);
        return moves.score(next);
    }

    private static float expectedWork(int score) {
        return Log2.power(Lookahead.costOf(score));
    }

    /** As ABDADA has it, the eldest move is never deferred, nor one that already waits at the back. */
    boolean mayDefer() {
        return !hopeful && judged > start && next > start && moves.score(next) != LAST;
    }

    void refuted() {
        allowance.limit = wholeLimit;
        next++;
    }

    /** Marks down a move that was left unanswered, and returns whether there is any point in picking again. */
    boolean retries(Answer reply) {
        allowance.limit = wholeLimit;
        if (reply == Answer.DEFERRED) {
            moves.setScore(next, LAST);
            return true;
        }
        if (hopeful) {
            long work = allowance.work - pickedAt + 1;
            int quarters = (int) (4 * Log2.of(work));
            markDown(quarters);
            if (work >= NOTED_WORK) {
                table.narrow(keyOfNext(), quarters, TranspositionTable.MOST, work);
            }
        }
        return hopeful && allowance.allowsMoves();
    }

    private boolean allowsNote() {
        return Log2.power(Lookahead.costOf(moves.score(next)) + PATIENCE) >= NOTED_WORK / 8f;
    }

    /** A proof that took 2^(quarters / 4) and did not end is taken to need as much again. Returns whether that is news. */
    private boolean markDown(int quarters) {
        int score = Lookahead.scoreOf(quarters / 4f + SETBACK);
        if (score >= moves.score(next)) {
            return false;
        }
        moves.setScore(next, score);
        return true;
    }

    private TranspositionTable.Key keyOfNext() {
        return key.set(SALT + ((long) target << Moves.BITS | moves.move(next)) * SALT, board);
    }

    void close() {
        allowance.limit = wholeLimit;
        moves.truncate(start);
    }
}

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
    /** From here on a loser orders its moves, and a winner asks the table about earlier tries. */
    private static final float LARGE_WORK = 1000;
    /** The shares are of forecasts, which run several times too high. */
    private static final float JUDGING_SHARE = 0.02f;

    private static final float LOOKAHEAD_SHARE = 0.005f;
    private static final float LONGEST_LOOK = 4e6f;
    private static final float MOST_OF_ALLOWANCE = 0.2f;
    /** How many times its forecast a move's proof may take. */
    private static final float PATIENCE = 4;

    private static final float LEAST_PATIENCE = 50;
    /** The table keeps a try that was given up if it took this much, so that no later visit repeats it blindly. */
    private static final float NOTED_WORK = 8000;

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
    /** A likely winner's moves from here on have only their rough scores. */
    private int judged;

    private int end;
    private boolean hopeful;
    private boolean ordered;
    private float looked;
    private long wholeLimit;
    private long pickedAt;

    MovePicker(Board board, Lookahead lookahead, TranspositionTable table, Allowance allowance) {
        this.board = board;
        this.lookahead = lookahead;
        this.moves = lookahead.lister.moves;
        this.table = table;
        this.allowance = allowance;
    }

    /** Lists the options, unless it meets and returns a move that wins by the bound. {@link #close} must follow. */
    int open(int wanted) {
        target = wanted;
        wholeLimit = allowance.limit;
        start = next = judged = moves.size();
        looked = 0;
        Forecast own = lookahead.of(board, target);
        hopeful = own.odds > 0;
        ordered = hopeful || Log2.power(own.loss) > LARGE_WORK;
        int winner = Moves.NONE;
        if (ordered) {
            winner = lookahead.lister.scan(board, target);
        } else {
            lookahead.lister.list(board, target);
        }
        end = moves.size();
        return winner;
    }

    boolean hasNext() {
        return next < end;
    }

    /** The most promising of the options that are not refuted. */
    int pick() {
        if (!hopeful) {
            return ordered ? moves.takeBest(next, end) : moves.move(next);
        }
        think();
        do {
            moves.takeBest(next, judged);
        } while (workOf(moves.score(next)) > LARGE_WORK && markDown(TranspositionTable.lower(table.find(keyOfNext()))));
        pickedAt = allowance.work;
        float patience = LEAST_PATIENCE + PATIENCE * workOf(moves.score(next));
        allowance.limit = pickedAt + Math.min((long) patience, wholeLimit - pickedAt);
        return moves.move(next);
    }

    /** Forecasts more moves, and then looks further ahead, as far as the best one's proof is worth it. */
    private void think() {
        int best = LAST;
        for (int i = next; i < judged; i++) {
            best = Math.max(best, moves.score(i));
        }
        while (judged < end && (judged - start) * Allowance.FORECAST <= JUDGING_SHARE * workOf(best)) {
            moves.takeBest(judged, end);
            lookahead.judge(board, target, judged);
            best = Math.max(best, moves.score(judged++));
        }
        float affordable = Math.min(LONGEST_LOOK, MOST_OF_ALLOWANCE * (wholeLimit - allowance.work));
        float effort = Math.min(affordable, LOOKAHEAD_SHARE * workOf(best));
        if (effort > Math.max(2 * Lookahead.SMALLEST, 4 * looked) && next + 1 < judged) {
            looked = effort;
            lookahead.contest(board, target, next, judged, effort);
        }
    }

    private static float workOf(int score) {
        return Log2.power(Lookahead.costOf(score));
    }

    /** As ABDADA has it, the eldest move is never deferred, nor one that already waits at the back. */
    boolean mayDefer() {
        return !hopeful && ordered && next > start && moves.score(next) != LAST;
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
            int quarters = (int) (4 * Log2.of((float) work));
            markDown(quarters);
            if (work >= NOTED_WORK) {
                table.narrow(keyOfNext(), quarters, TranspositionTable.MOST, work);
            }
        }
        return hopeful && allowance.allowsMoves();
    }

    /** A try that took 2^(quarters / 4) and did not end is taken to need as much again. Returns whether that is news. */
    private boolean markDown(int quarters) {
        int score = Lookahead.scoreOf(quarters / 4f);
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

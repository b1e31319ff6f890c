package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.Answer.NO;
import static quiver.amazons.internal.exact.Answer.OPEN;
import static quiver.amazons.internal.exact.Answer.YES;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.forecast.Forecaster;
import quiver.amazons.internal.forecast.Log2;
import quiver.support.Budget;

/**
 * One thread's depth-first proof that a position's margin does, or does not, reach a target.
 *
 * <p>Write G + n for the sum of position G and n free moves for its mover, which are the opponent's if n is negative.
 * Free moves may be used at any time, so zugzwangs come out right. The margin of G <em>reaches</em> t if the mover,
 * moving first, wins G + (1 - t). So the mover wins G itself if it reaches 1, and what reaches t reaches all below.
 *
 * <p>The argument is this class and its lemmas: {@link Reducer}, {@link HomeBound}, {@link SideRoom} and {@link DeepKillers}. It
 * trusts the hashes of the {@link TranspositionTable}, and no estimate. {@link MovePicker}, {@link Killers}, {@link Abdada}
 * and {@link Allowance} are bookkeeping: they can reorder the work, find a move to which a lemma applies, or leave a
 * question open, but not change an answer.
 */
final class Prover {
    private static final long SALT = 0x3c6ef372fe94f82bL;

    /** A move or a room for each square, and a free move in answer to each. */
    static final int DEEPEST = 2 * 101;

    /** A move whose proof took less is tried at once in the next position. */
    private static final int QUICK_WORK = 300;
    /** Where the proof looks small, so many moves are looked up before it is simply found again. */
    private static final int LOOK_UPS = 8;

    private static final int SMALL_WORK = 5000;

    private static final Budget NO_DEADLINE = Budget.standard();

    /** The option with which a search of moves last won. */
    int winner;

    final Allowance allowance = new Allowance();
    final Lookahead lookahead;
    private final TranspositionTable table;
    private final Abdada abdada;
    private final Reducer reducer;
    private final HomeBound homeBound;
    private final Board[] boards = new Board[DEEPEST];
    private final TranspositionTable.Key[] keys = new TranspositionTable.Key[DEEPEST];
    private final SideRoom[] sideRooms = new SideRoom[DEEPEST];
    private final MovePicker[] pickers = new MovePicker[DEEPEST];
    private final Killers[] killers = new Killers[DEEPEST + 2];
    private final DeepKillers deepKillers;

    Prover(TranspositionTable table, Abdada abdada, Forecaster forecaster) {
        this.table = table;
        this.abdada = abdada;
        Filler filler = new Filler(table);
        reducer = new Reducer(filler);
        homeBound = new HomeBound(filler);
        lookahead = new Lookahead(forecaster, homeBound, allowance);
        Arrays.setAll(killers, depth -> new Killers(homeBound));
        deepKillers = new DeepKillers(homeBound, killers, allowance);
        for (int depth = 0; depth < DEEPEST; depth++) {
            int below = depth + 1;
            boards[depth] = new Board();
            keys[depth] = new TranspositionTable.Key();
            sideRooms[depth] = new SideRoom(table, (board, target) -> reaches(below, board, target));
            pickers[depth] = new MovePicker(boards[depth], lookahead, table, allowance);
        }
    }

    /** Forgets the moves that worked, so that what follows does not depend on the past. */
    void clear() {
        Arrays.stream(killers).forEach(Killers::clear);
        deepKillers.clear();
    }

    /** YES or NO, proved; or OPEN, if it would take more than about so much {@code work}. */
    Answer reaches(Board board, int target, long work, Budget budget) {
        allowance.renew(work, budget);
        return reaches(0, board, target);
    }

    /**
     * The same, but by trying the board's own options, so that YES comes with one in {@link #winner}. Unless {@code
     * mayPass}, a free move does not count.
     */
    Answer reachesByMove(Board board, int target, boolean mayPass, long work, Budget budget) {
        allowance.renew(work, budget);
        boards[0].set(board);
        return byMoves(0, target, mayPass);
    }

    /** An option that the bounds and the table alone show to reach the target, or {@link Moves#NONE}. */
    int recallMove(Board board, int target, boolean mayPass) {
        MoveStack moves = lookahead.lister.moves;
        boolean isSmall = Log2.power(lookahead.of(board, target).win) < SMALL_WORK;
        int found = lookahead.lister.scan(board, target);
        for (int i = 0; found == Moves.NONE && i < moves.size() && !(isSmall && i == LOOK_UPS); i++) {
            int move = moves.takeBest(i, moves.size());
            allowance.renew(-1, NO_DEADLINE);
            if ((mayPass || move != Moves.FREE)
                    && reaches(0, Lookahead.play(board, move, target, boards[0]), false) == NO) {
                found = move;
            }
        }
        moves.truncate(0);
        return found;
    }

    /** Takes an answer that was proved elsewhere. */
    void remember(Board board, int target, Answer answer, long work) {
        int left = target - reducer.removeTerritories(boards[0].set(board));
        table.store(keys[0].set(SALT, boards[0]), left, answer, work);
    }

    private Answer reaches(int depth, Board board, int target) {
        boards[depth].set(board);
        return reaches(depth, target, false);
    }

    /** Whether the board at {@code depth} reaches the target, by the first argument that settles it, cheapest first. */
    private Answer reaches(int depth, int wholeTarget, boolean mayDefer) {
        allowance.work += Allowance.VISIT;
        Board board = boards[depth];
        // Most replies are so bad that counting refutes them, at once or after the move that refuted the last.
        if (homeBound.leads(board, wholeTarget, true) || killers[depth].winner(board, wholeTarget) != Moves.NONE) {
            return YES;
        }
        allowance.work += Allowance.REDUCTION;
        // G + n reaches t exactly if G reaches t - n, and the territories are such an n.
        int target = wholeTarget - reducer.removeTerritories(board);
        Answer answer = byBounds(board, target);
        if (answer != OPEN) {
            return answer;
        }
        TranspositionTable.Key key = keys[depth].set(SALT, board);
        answer = table.recall(key, target);
        if (answer != OPEN) {
            return answer;
        }
        long before = allowance.work;
        Board room = allowance.allowsRooms() ? reducer.sideRoom() : null;
        answer = room == null ? OPEN : sideRooms[depth].reaches(board, room, target);
        if (answer != OPEN || !allowance.allowsMoves()) {
            return table.store(key, target, answer, allowance.work - before);
        }
        if (!abdada.enter(board, key, mayDefer)) {
            return Answer.DEFERRED;
        }
        answer = byMoves(depth, target, true);
        table.store(key, target, answer, allowance.work - before);
        abdada.leave(board, key);
        return answer;
    }

    /**
     * Counts moves instead of trying them. A mover with no move and no free move has lost. A mover who can make t more
     * moves than the opponent outlasts the opponent's t - 1 free ones. An opponent who can make 1 - t more has, with
     * the free moves counted, a reply to each of the mover's.
     */
    private Answer byBounds(Board board, int target) {
        if (target > 0 && !board.canMove()) {
            return NO;
        }
        if (homeBound.leads(board, target, true)) {
            return YES;
        }
        board.pass();
        boolean outlasted = homeBound.leads(board, 1 - target, false);
        board.pass();
        return outlasted ? NO : OPEN;
    }

    /**
     * The definition itself: the mover wins if some option leaves the opponent losing. After a move on the board the
     * free moves are still 1 - t, which is the opponent's target 2 - t. A mover with t of 0 or less may also spend a
     * free move, which leaves the opponent the same board and the target 1 - t. NO needs every option refuted.
     */
    private Answer byMoves(int depth, int target, boolean mayPass) {
        winner = deepKillers.winner(depth, boards[depth], target);
        if (winner != Moves.NONE) {
            return YES;
        }
        MovePicker moves = pickers[depth];
        int move = moves.open(target);
        Answer answer = NO;
        if (move != Moves.NONE) {
            killers[depth].add(move);
            answer = YES;
        }
        while (answer == NO && moves.hasNext()) {
            move = moves.pick();
            int nextTarget = Lookahead.play(boards[depth], move, target, boards[depth + 1]);
            long before = allowance.work;
            Answer reply = move == Moves.FREE && !mayPass ? YES : reaches(depth + 1, nextTarget, moves.mayDefer());
            if (reply == NO) {
                if (move != Moves.FREE && allowance.work - before < QUICK_WORK) {
                    deepKillers.add(depth, move);
                }
                answer = YES;
            } else if (reply == YES) {
                moves.refuted();
            } else if (!moves.retries(reply)) {
                answer = OPEN;
            }
        }
        moves.close();
        winner = move;
        return answer;
    }
}

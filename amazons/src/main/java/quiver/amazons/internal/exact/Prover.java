package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.Answer.NO;
import static quiver.amazons.internal.exact.Answer.OPEN;
import static quiver.amazons.internal.exact.Answer.YES;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.support.Budget;

/**
 * One thread's depth-first proof that a position's margin does, or does not, reach a target.
 *
 * <p>Write G + n for the sum of position G and n free moves for its mover, which are the opponent's if n is negative.
 * Free moves may be used at any time, so zugzwangs come out right. The margin of G <em>reaches</em> t if the mover,
 * moving first, wins G + (1 - t). So the mover wins G itself if it reaches 1, and what reaches t reaches all below.
 *
 * <p>The argument is this class and its three lemmas: {@link Reducer}, {@link HomeBound} and {@link SideRoom}. It
 * trusts the hashes of the {@link TranspositionTable}, and no estimate. {@link MovePicker}, {@link Abdada} and {@link
 * Allowance} are bookkeeping: they can reorder the work or leave a question open, but not change an answer.
 */
final class Prover {
    private static final long SALT = 0x3c6ef372fe94f82bL;

    /** A move or a room for each square, and a free move in answer to each. */
    private static final int DEEPEST = 2 * 101;

    final Allowance allowance = new Allowance();
    final MoveOrder order;
    private final TranspositionTable table;
    private final Abdada abdada;
    private final Reducer reducer;
    private final HomeBound homeBound;
    private final Board[] boards = new Board[DEEPEST];
    private final TranspositionTable.Key[] keys = new TranspositionTable.Key[DEEPEST];
    private final SideRoom[] sideRooms = new SideRoom[DEEPEST];
    private final MovePicker[] pickers = new MovePicker[DEEPEST];

    Prover(TranspositionTable table, Abdada abdada, Evaluator evaluator) {
        this.table = table;
        this.abdada = abdada;
        Filler filler = new Filler(table);
        reducer = new Reducer(filler);
        homeBound = new HomeBound(filler);
        order = new MoveOrder(evaluator);
        for (int depth = 0; depth < DEEPEST; depth++) {
            int below = depth + 1;
            boards[depth] = new Board();
            keys[depth] = new TranspositionTable.Key();
            sideRooms[depth] = new SideRoom(table, (board, target) -> reaches(below, board, target));
            pickers[depth] = new MovePicker(boards[depth], order, allowance);
        }
    }

    /** Forgets the moves that worked, so that what follows does not depend on the past. */
    void clear() {
        Arrays.stream(pickers).forEach(picker -> Arrays.fill(picker.killers, 0));
    }

    /** YES or NO, proved; or OPEN, if it would take more than about so many {@code nodes}. */
    Answer reaches(Board board, int target, long nodes, Budget budget) {
        allowance.renew(nodes, budget);
        return reaches(0, board, target);
    }

    private Answer reaches(int depth, Board board, int target) {
        boards[depth].set(board);
        return reaches(depth, target, false);
    }

    /** Whether the board at {@code depth} reaches the target, by the first argument that settles it, cheapest first. */
    private Answer reaches(int depth, int wholeTarget, boolean mayDefer) {
        allowance.countNode();
        Board board = boards[depth];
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
        long before = allowance.nodes;
        Board room = allowance.allowsRooms() ? reducer.sideRoom() : null;
        answer = room == null ? OPEN : sideRooms[depth].reaches(board, room, target);
        if (answer != OPEN || !allowance.allowsMoves()) {
            return table.store(key, target, answer, allowance.nodes - before);
        }
        if (!abdada.enter(board, key, mayDefer)) {
            return Answer.DEFERRED;
        }
        answer = byMoves(depth, target);
        table.store(key, target, answer, allowance.nodes - before);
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
    private Answer byMoves(int depth, int target) {
        MovePicker moves = pickers[depth];
        for (int killer : moves.killers) {
            if (boards[depth].isLegal(killer) && winsByBounds(depth, killer, target)) {
                return YES;
            }
        }
        Answer answer = byListedMoves(depth, moves, moves.open(), target);
        moves.close();
        if (answer == NO && target <= 0) {
            boards[depth + 1].set(boards[depth]).pass();
            return reaches(depth + 1, 1 - target, false).negated();
        }
        return answer;
    }

    /** YES if one of the {@code count} moves on the board wins, and NO only if each of them is proved to lose. */
    private Answer byListedMoves(int depth, MovePicker moves, int count, int target) {
        for (int i = 0; i < moves.glances(); i++) {
            if (winsByBounds(depth, moves.pick(i), target)) {
                moves.won(i);
                return YES;
            }
        }
        int refuted = 0;
        while (refuted < count) {
            boards[depth + 1].set(boards[depth]).play(moves.pick(refuted));
            Answer reply = reaches(depth + 1, 2 - target, moves.mayDefer(refuted));
            if (reply == NO) {
                moves.won(refuted);
                return YES;
            } else if (reply == YES) {
                refuted++;
            } else if (!moves.retries(refuted, reply)) {
                return OPEN;
            }
        }
        return NO;
    }

    /** True proves that the move wins; false proves nothing, and the move is still searched in its turn. */
    private boolean winsByBounds(int depth, int move, int target) {
        Board next = boards[depth + 1].set(boards[depth]);
        next.play(move);
        return byBounds(next, 2 - target) == NO;
    }
}

package quiver.amazons.internal.exact;

import quiver.amazons.internal.board.Board;

/** Hands the prover the moves of one depth, most promising first. It changes their order, and never drops one. */
final class MovePicker {
    private static final int GLANCE_FROM_SQUARES = 10;
    private static final int GLANCED_MOVES = 8;
    private static final int ROUGH_NODES = 1000;
    private static final int LAST = -(1 << 28);

    /** The last moves that won at this depth, in other positions. */
    final int[] killers = new int[3];

    private final Board board;
    private final MoveOrder order;
    private final MoveStack moves;
    private final Allowance allowance;
    private int start;
    private int end;
    private long wholeLimit;

    MovePicker(Board board, MoveOrder order, Allowance allowance) {
        this.board = board;
        this.order = order;
        this.moves = order.moves;
        this.allowance = allowance;
    }

    /** Lists every move, and returns how many there are. {@link #close} must follow. */
    int open() {
        start = moves.size();
        order.list(board);
        end = moves.size();
        // The careful order costs more than most proofs do, so it waits until this one has turned out long.
        wholeLimit = allowance.limit;
        allowance.limit = Math.min(wholeLimit, allowance.nodes + ROUGH_NODES);
        return end - start;
    }

    /** How many of the first moves are worth testing against the bounds before any is searched. */
    int glances() {
        return board.emptyCount() >= GLANCE_FROM_SQUARES ? Math.min(end - start, GLANCED_MOVES) : 0;
    }

    /** The best of the moves that are left once {@code settled} of them are out of the way. */
    int pick(int settled) {
        return moves.takeBest(start + settled, end);
    }

    /** As ABDADA has it, the eldest move is never deferred, nor one that already waits at the back. */
    boolean mayDefer(int picked) {
        return picked > 0 && moves.score(start + picked) != LAST;
    }

    /** Reorders the moves after one was left unanswered, and returns whether there is any point in picking again. */
    boolean retries(int picked, Answer reply) {
        if (reply == Answer.DEFERRED) {
            moves.setScore(start + picked, LAST);
            return true;
        }
        allowance.limit = wholeLimit;
        if (!allowance.allowsMoves()) {
            return false;
        }
        order.refine(board, start + picked);
        return true;
    }

    void won(int picked) {
        System.arraycopy(killers, 0, killers, 1, killers.length - 1);
        killers[0] = moves.move(start + picked);
    }

    void close() {
        allowance.limit = wholeLimit;
        moves.truncate(start);
    }
}

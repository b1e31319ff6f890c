package quiver.amazons.internal.exact;

import quiver.amazons.internal.board.Board;

/**
 * The marks of ABDADA, by which threads share one depth-first search: each marks the positions that it is inside, and
 * the others defer those until their other moves have failed. A wrong mark changes only the order of the search.
 */
final class Abdada {
    /** Smaller positions are proved too quickly to be worth a mark. */
    private static final int FEWEST_SQUARES = 10;

    private static final int SLOTS = 1 << 12;

    private final long[] marks = new long[SLOTS];

    /** Marks a position, or returns false if it is marked already and {@code mayDefer}. */
    boolean enter(Board board, TranspositionTable.Key key, boolean mayDefer) {
        if (board.emptyCount() >= FEWEST_SQUARES) {
            if (mayDefer && marks[(int) key.second & SLOTS - 1] == key.first) {
                return false;
            }
            marks[(int) key.second & SLOTS - 1] = key.first;
        }
        return true;
    }

    void leave(Board board, TranspositionTable.Key key) {
        if (board.emptyCount() >= FEWEST_SQUARES) {
            marks[(int) key.second & SLOTS - 1] = 0;
        }
    }
}

package quiver.amazons.internal.search;

import quiver.amazons.internal.board.Board;

/**
 * Chooses and scores the children that a node of the tree gets. Each thread has its own, which must not allocate. The
 * results of one call can be read, best first, until the next.
 */
public interface Expander {
    /** Keeps at least one and at most {@code most} of the mover's steps, and returns how many. */
    int rankSteps(Board board, int most);

    /** The same for the whole moves that begin with {@code step}, which has been made on the board. */
    int rankArrows(Board board, int step, int most);

    /** The step or whole move at {@code rank}, from 0 for the best. */
    int move(int rank);

    /** The log-odds for the side that makes it. */
    float score(int rank);
}

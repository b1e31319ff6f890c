package quiver.amazons.internal.search;

import quiver.amazons.internal.board.Moves;

/** How a node of the tree was reached. A move that is not known is {@link Moves#NONE}. It is reused, not to allocate. */
final class Situation {
    static final int KINDS = 4;

    int moveBefore;
    int lastMove;
    /** The mover's step, if only its arrow is left to choose. */
    int step;

    private int side;

    Situation set(int emptySquares, int moveBefore, int lastMove, int step) {
        side = emptySquares & 1;
        this.moveBefore = moveBefore;
        this.lastMove = lastMove;
        this.step = step;
        return this;
    }

    boolean choosesArrow() {
        return step != Moves.NONE;
    }

    /** Tells the two sides apart, and steps from arrows. */
    int kind() {
        return 2 * side + (choosesArrow() ? 1 : 0);
    }
}

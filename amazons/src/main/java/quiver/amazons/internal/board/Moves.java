package quiver.amazons.internal.board;

import quiver.amazons.Move;

/**
 * Moves packed into an int. A step is a move whose arrow is still 0.
 *
 * <pre>
 * bits 0-6 from   bits 7-13 to   bits 14-20 arrow
 * </pre>
 */
public final class Moves {
    /** No legal move leaves its amazon where she was. */
    public static final int NONE = 0;

    public static final int BITS = 21;

    private Moves() {}

    public static int step(int from, int to) {
        return from | to << 7;
    }

    public static int withArrow(int step, int arrow) {
        return step | arrow << 14;
    }

    public static int stepOf(int move) {
        return move & (1 << 14) - 1;
    }

    public static int from(int move) {
        return move & 127;
    }

    public static int to(int move) {
        return move >> 7 & 127;
    }

    public static int arrow(int move) {
        return move >> 14 & 127;
    }

    public static int of(Move move) {
        return withArrow(step(Cells.of(move.from()), Cells.of(move.to())), Cells.of(move.arrow()));
    }

    public static Move toMove(int move) {
        return new Move(Cells.square(from(move)), Cells.square(to(move)), Cells.square(arrow(move)));
    }
}

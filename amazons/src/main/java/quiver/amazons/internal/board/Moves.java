package quiver.amazons.internal.board;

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

    /** In a proof, one of the mover's free moves, which leaves the board as it is. */
    public static final int FREE = 1 | 1 << 7;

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

    /** As {@code d1-d7/g7}. */
    public static String text(int move) {
        return name(from(move)) + "-" + name(to(move)) + "/" + name(arrow(move));
    }

    private static String name(int cell) {
        return Character.toString('a' + Cells.file(cell)) + (Cells.rank(cell) + 1);
    }
}

package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.board.Cells.HALF_BITS;
import static quiver.amazons.internal.board.Cells.STRIDE;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

import quiver.amazons.internal.board.Cells;

/** The squares round a square. */
public final class Neighbourhoods {
    /** The ways to colour eight neighbours with three colours, up to symmetry. */
    public static final int PATTERNS = 954;
    /** The same with two colours. */
    public static final int SHAPES = 51;

    /** For each cell, the two halves of its diagonals. */
    static final long[] DIAGONALS = diagonals();

    /** The bits of a 3×3 window, going round its centre. */
    private static final int[] RING = {0, 1, 2, 5, 8, 7, 6, 3};

    private static final short[] TERNARY = ternary();
    private static final short[] PATTERN = patterns();

    private Neighbourhoods() {}

    /** How many squares of a shape round {@code cell}, itself left out, are in a lane of {@code plane}. */
    static int count(long[] shape, int cell, long[] plane, int lane) {
        return Cells.count(shape[2 * cell] & plane[lane], shape[2 * cell + 1] & plane[lane + LANES]);
    }

    /** Tells apart, up to symmetry, which neighbours are blocked, empty, or empty and also {@code marked}. */
    public static int pattern(int cell, long emptyLow, long emptyHigh, long markedLow, long markedHigh) {
        int open = window(cell, emptyLow, emptyHigh);
        return PATTERN[TERNARY[open] + TERNARY[open & window(cell, markedLow, markedHigh)]];
    }

    static int pattern(int cell, long[] empty, long[] marked, int lane) {
        return pattern(cell, empty[lane], empty[lane + LANES], marked[lane], marked[lane + LANES]);
    }

    /** For each 3×3 window, three bits to a rank, which of the {@link #SHAPES} it is. */
    public static byte[] shapes() {
        byte[] shapes = new byte[TERNARY.length];
        byte[] ofPattern = new byte[PATTERNS];
        byte found = 0;
        for (int window = 0; window < shapes.length; window++) {
            int pattern = PATTERN[TERNARY[window]];
            ofPattern[pattern] = ofPattern[pattern] == 0 ? ++found : ofPattern[pattern];
            shapes[window] = (byte) (ofPattern[pattern] - 1);
        }
        return shapes;
    }

    private static int window(int cell, long low, long high) {
        int upper = cell >> 6;
        long level = low ^ (low ^ high) & -upper;
        long otherHalf = low ^ high ^ level;
        long south = level << STRIDE | otherHalf >>> HALF_BITS - STRIDE & -upper;
        long north = level >>> STRIDE | otherHalf << HALF_BITS - STRIDE & upper - 1;
        return (int) (south << 1 >>> cell & 7 | (level << 1 >>> cell & 7) << 3 | (north << 1 >>> cell & 7) << 6);
    }

    private static long[] diagonals() {
        long[] shapes = new long[2 * Cells.COUNT];
        for (int centre = 0; centre < 100; centre++) {
            for (int other = 0; other < 100; other++) {
                if (other != centre && Math.abs(centre % 10 - other % 10) == Math.abs(centre / 10 - other / 10)) {
                    int cell = Cells.of(other % 10, other / 10);
                    shapes[2 * Cells.of(centre % 10, centre / 10) + (cell >> 6)] |= 1L << cell;
                }
            }
        }
        return shapes;
    }

    private static short[] ternary() {
        short[] numbers = new short[512];
        for (int window = 0; window < numbers.length; window++) {
            int number = 0;
            for (int bit : RING) {
                number = 3 * number + (window >> bit & 1);
            }
            numbers[window] = (short) number;
        }
        return numbers;
    }

    private static short[] patterns() {
        short[] patterns = new short[6561];
        short next = 0;
        int[] digits = new int[8];
        for (int number = 0; number < patterns.length; number++) {
            for (int i = 7, rest = number; i >= 0; i--, rest /= 3) {
                digits[i] = rest % 3;
            }
            int least = number;
            for (int symmetry = 0; symmetry < 8; symmetry++) {
                int image = 0;
                for (int i = 0; i < 8; i++) {
                    image = 3 * image + digits[(symmetry < 4 ? i : -i) + 2 * symmetry & 7];
                }
                least = Math.min(least, image);
            }
            patterns[number] = least == number ? next++ : patterns[least];
        }
        return patterns;
    }
}

package quiver.amazons.internal.board;

/**
 * Sets of squares as two longs. A cell is a square's bit number, with the high half counted from 64.
 *
 * <pre>
 *           a   b  ...  j  guard
 * rank 10  108 109     117  118    high half
 * rank  6   64  65      73   74
 * rank  5   44  45      53   54    low half
 * rank  2   11  12      20   21
 * rank  1    0   1       9   10
 * </pre>
 *
 * The guard file, and all that lies off a smaller board, is never empty, so no slide wraps round.
 */
public final class Cells {
    public static final int COUNT = 128;
    public static final int NONE = COUNT - 1;
    public static final int STRIDE = 11;
    public static final int HALF_BITS = 5 * STRIDE;
    /** The shift that takes a rank across the seam between the halves. */
    public static final int CARRY = HALF_BITS - STRIDE;

    private static final long[] BESIDE = new long[2 * COUNT];

    static {
        for (int cell = 0; cell < COUNT; cell++) {
            BESIDE[2 * cell] = aroundLow(low(cell), high(cell)) & ~low(cell);
            BESIDE[2 * cell + 1] = aroundHigh(low(cell), high(cell)) & ~high(cell);
        }
    }

    /** Made when first needed. */
    private static final class Paths {
        static final long[] ALL = new long[2 * COUNT * COUNT];

        static {
            for (int start = 0; start < 100 * 9; start++) {
                int from = of(start % 10, start / 10 % 10);
                int across = start / 100 % 3 - 1;
                int up = start / 300 - 1;
                long low = 0;
                long high = 0;
                for (int file = file(from) + across, rank = rank(from) + up;
                        (across | up) != 0 && Math.min(file, rank) >= 0 && Math.max(file, rank) < 10;
                        file += across, rank += up) {
                    int to = of(file, rank);
                    ALL[2 * (from * COUNT + to)] = low |= low(to);
                    ALL[2 * (from * COUNT + to) + 1] = high |= high(to);
                }
            }
        }
    }

    private Cells() {}

    public static int of(int file, int rank) {
        return rank / 5 * Long.SIZE + rank % 5 * STRIDE + file;
    }

    public static int file(int cell) {
        return (cell & 63) % STRIDE;
    }

    public static int rank(int cell) {
        return (cell >> 6) * 5 + (cell & 63) / STRIDE;
    }

    /** The cell's bit in the low half, or 0. */
    public static long low(int cell) {
        return (long) (~cell >> 6 & 1) << cell;
    }

    /** The cell's bit in the high half, or 0. */
    public static long high(int cell) {
        return (long) (cell >> 6) << cell;
    }

    public static boolean contains(long low, long high, int cell) {
        return (low & low(cell) | high & high(cell)) != 0;
    }

    public static int count(long low, long high) {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    /** The lowest cell of a set that is not empty. */
    public static int first(long low, long high) {
        int inLow = Long.numberOfTrailingZeros(low);
        return inLow + (-(inLow >> 6) & Long.numberOfTrailingZeros(high));
    }

    /** The cell with {@code skipped} cells of the set below it. */
    public static int select(long low, long high, int skipped) {
        int inLow = Long.bitCount(low);
        int toHigh = inLow - 1 - skipped >> 31;
        long bits = low & ~toHigh | high & toHigh;
        int rest = skipped - (inLow & toHigh);
        int cell = 0;
        // A binary search without branches, since they would be random.
        for (int span = 32; span > 0; span >>= 1) {
            int below = Long.bitCount(bits >>> cell & (1L << span) - 1);
            int beyond = below - 1 - rest >> 31;
            rest -= below & beyond;
            cell += span & beyond;
        }
        return cell + (Long.SIZE & toHigh);
    }

    /** Lists a set's cells in {@code out}, and returns how many there are. */
    public static int list(long low, long high, int[] out) {
        int count = 0;
        for (long rest = low; rest != 0; rest &= rest - 1) {
            out[count++] = Long.numberOfTrailingZeros(rest);
        }
        for (long rest = high; rest != 0; rest &= rest - 1) {
            out[count++] = Long.SIZE + Long.numberOfTrailingZeros(rest);
        }
        return count;
    }

    /** The low half of a cell's neighbours. It may hold bits that are off the board. */
    public static long besideLow(int cell) {
        return BESIDE[2 * cell];
    }

    public static long besideHigh(int cell) {
        return BESIDE[2 * cell + 1];
    }

    /** The low half of the squares that a queen passes from one cell to another in line with it, the last included. */
    public static long pathLow(int from, int to) {
        return Paths.ALL[2 * (from * COUNT + to)];
    }

    public static long pathHigh(int from, int to) {
        return Paths.ALL[2 * (from * COUNT + to) + 1];
    }

    /**
     * The squares of one half of a set whose neighbours in it fall into groups that touch only through that square. Taking
     * out any other square cannot cut the set in two. The other arguments hold the squares with a neighbour that way.
     */
    public static long gaps(long level, long south, long north) {
        // Going clockwise, a group of neighbours starts after each closed side.
        return level
                & atLeastTwo(
                        ~north & (north | level) >>> 1,
                        ~(level >>> 1) & (south >>> 1 | south),
                        ~south & (south | level) << 1,
                        ~(level << 1) & (north << 1 | north));
    }

    public static long atLeastTwo(long a, long b, long c, long d) {
        return a & b | c & d | (a | b) & (c | d);
    }

    /** The low half of a set together with its neighbours. It may hold bits that are off the board. */
    public static long aroundLow(long low, long high) {
        long row = low | low << 1 | low >>> 1;
        return row | row << STRIDE | row >>> STRIDE | (high | high << 1 | high >>> 1) << HALF_BITS - STRIDE;
    }

    /** The high half of a set together with its neighbours. It may hold bits that are off the board. */
    public static long aroundHigh(long low, long high) {
        long row = high | high << 1 | high >>> 1;
        return row | row << STRIDE | row >>> STRIDE | (low | low << 1 | low >>> 1) >>> HALF_BITS - STRIDE;
    }
}

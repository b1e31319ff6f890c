package quiver.amazons.internal.forecast;

import static quiver.amazons.internal.board.Cells.CARRY;
import static quiver.amazons.internal.board.Cells.STRIDE;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Reach;
import quiver.amazons.internal.evaluation.Neighbourhoods;

/**
 * The rows of a {@link ForecastNetwork} that a position and a target select: one for each empty square in play, two for
 * each amazon, and a few for counts. None changes when the board is turned, mirrored or shifted.
 */
public final class ForecastInputs {
    public static final int PHASES = 8;
    public static final int MOST_ROWS = 2 * 100 + 8;

    /** Never, by three queen moves or more, by two, by one, and by one king step. */
    private static final int DISTANCES = 5;

    private static final int SHAPES = Neighbourhoods.SHAPES;
    /** Whether an amazon touches a friend, touches an enemy, and is within the enemy's reach. */
    private static final int COMPANIES = 8;

    /** How many empty neighbours an amazon has, and how many of them the enemy reaches ever, and at once. */
    private static final int BESIDE = 9;

    private static final int FIRST_COMPANY = DISTANCES * DISTANCES * SHAPES;
    private static final int FIRST_OUTLOOK = FIRST_COMPANY + 2 * COMPANIES * SHAPES;
    private static final int FIRST_COUNT = FIRST_OUTLOOK + 2 * BESIDE * BESIDE * BESIDE;
    private static final int COUNTS = 8;
    private static final int VALUES = 48;
    public static final int ROWS = FIRST_COUNT + COUNTS * VALUES;

    private static final byte[] SHAPE = Neighbourhoods.shapes();
    private static final byte[] PHASE = new byte[Cells.COUNT];
    private static final short[] FIRST_OF_DISTANCES = new short[64];

    static {
        for (int shared = 0; shared < PHASE.length; shared++) {
            PHASE[shared] = (byte) Math.min(PHASES - 1, shared / 3);
        }
        for (int both = 0; both < FIRST_OF_DISTANCES.length; both++) {
            FIRST_OF_DISTANCES[both] = (short) (((both & 7) * DISTANCES + (both >> 3)) * SHAPES);
        }
    }

    public final int[] rows = new int[MOST_ROWS];
    public int count;
    public int phase;

    /** By cell, the row of an empty square, or the first of an amazon's two. */
    final int[] rowAt = new int[Cells.COUNT];
    /** By cell, an amazon's second row. */
    final int[] outlookAt = new int[Cells.COUNT];

    private final Distances mover = new Distances();
    private final Distances opponent = new Distances();

    /** The squares within each distance of one side, its own included. */
    private static final class Distances {
        final Reach one = new Reach();
        final Reach two = new Reach();
        final Reach ever = new Reach();
        long low;
        long high;
        /** The binary digits of each square's distance, in one half of the board. */
        long ones;

        long twos;
        long fours;

        void measure(long amazonsLow, long amazonsHigh, long emptyLow, long emptyHigh) {
            low = amazonsLow;
            high = amazonsHigh;
            one.spreadQueens(low, high, emptyLow, emptyHigh);
            two.spreadQueens(one.low, one.high, emptyLow, emptyHigh);
            ever.flood(two.low, two.high, emptyLow, emptyHigh);
        }

        /** Sets the digits, and returns the squares that are ever reached. */
        long takeHalf(int half) {
            long reached = half == 0 ? ever.low : ever.high;
            long inTwo = half == 0 ? two.low : two.high;
            fours = half == 0 ? Cells.aroundLow(low, high) : Cells.aroundHigh(low, high);
            twos = inTwo & ~fours;
            ones = reached ^ inTwo ^ (half == 0 ? one.low : one.high) ^ fours;
            return reached;
        }
    }

    public void read(Board board, int target) {
        mover.measure(board.moverLow, board.moverHigh, board.emptyLow, board.emptyHigh);
        opponent.measure(board.opponentLow, board.opponentHigh, board.emptyLow, board.emptyHigh);
        count = 0;
        long low = board.openLow();
        long high = board.openHigh();
        readHalf(board, 0, low << STRIDE, low, low >>> STRIDE | high << CARRY);
        if (high != 0) {
            readHalf(board, Long.SIZE, high << STRIDE | low >>> CARRY, high, high >>> STRIDE);
        }
        readCounts(board, target);
    }

    /** The last arguments hold the open squares, and the squares with one to the south and to the north. */
    private void readHalf(Board board, int half, long belowOpen, long open, long aboveOpen) {
        // Each set is shifted to its place in a number, so that one more shift picks out a cell's bits.
        long south = belowOpen << 1;
        long level = open << 4;
        long north = aboveOpen << 7;
        long empty = half == 0 ? board.emptyLow : board.emptyHigh;
        long inPlay = mover.takeHalf(half) | opponent.takeHalf(half);
        long oursOne = mover.ones;
        long oursTwo = mover.twos << 1;
        long oursFour = mover.fours << 2;
        long theirsOne = opponent.ones << 3;
        long theirsTwo = opponent.twos << 4;
        long theirsFour = opponent.fours << 5;
        int at = count;
        for (long rest = empty & inPlay; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            long ours = oursOne >>> cell & 1 | oursTwo >>> cell & 2 | oursFour >>> cell & 4;
            long theirs = theirsOne >>> cell & 8 | theirsTwo >>> cell & 16 | theirsFour >>> cell & 32;
            int shape = SHAPE[(int) (south >>> cell & 7 | level >>> cell & 070 | north >>> cell & 0700)];
            rows[at++] = rowAt[half + cell] = FIRST_OF_DISTANCES[(int) (ours | theirs)] + shape;
        }
        count = at;
        for (int side = 0; side < 2; side++) {
            Distances own = side == 0 ? mover : opponent;
            Distances enemy = side == 0 ? opponent : mover;
            for (long rest = half == 0 ? own.low : own.high; rest != 0; rest &= rest - 1) {
                int cell = Long.numberOfTrailingZeros(rest);
                int shape = SHAPE[(int) (south >>> cell & 7 | level >>> cell & 070 | north >>> cell & 0700)];
                readAmazon(board, half + cell, shape, side, own, enemy);
            }
        }
    }

    private void readAmazon(Board board, int cell, int shape, int side, Distances own, Distances enemy) {
        long low = Cells.besideLow(cell);
        long high = Cells.besideHigh(cell);
        int company = isAny(low & own.low | high & own.high) | isAny(low & enemy.low | high & enemy.high) << 1;
        low &= board.emptyLow;
        high &= board.emptyHigh;
        int reached = Cells.count(low & enemy.ever.low, high & enemy.ever.high);
        int attacked = Cells.count(low & enemy.one.low, high & enemy.one.high);
        int outlook = ((side * BESIDE + Cells.count(low, high)) * BESIDE + reached) * BESIDE + attacked;
        company |= isAny(reached) << 2;
        rows[count++] = rowAt[cell] = FIRST_COMPANY + (side * COMPANIES + company) * SHAPES + shape;
        rows[count++] = outlookAt[cell] = FIRST_OUTLOOK + outlook;
    }

    private static int isAny(long set) {
        return (int) ((set | -set) >>> 63);
    }

    private void readCounts(Board board, int target) {
        int ours = emptyIn(board, mover.ever.low, mover.ever.high);
        int theirs = emptyIn(board, opponent.ever.low, opponent.ever.high);
        int shared = Cells.count(mover.ever.low & opponent.ever.low, mover.ever.high & opponent.ever.high);
        int lead = emptyIn(board, firstLow(mover, opponent), firstHigh(mover, opponent))
                - emptyIn(board, firstLow(opponent, mover), firstHigh(opponent, mover));
        phase = PHASE[shared];
        add(0, VALUES - 6 + ours - shared - theirs - target);
        add(1, VALUES - 6 + theirs - shared - ours + target);
        add(2, VALUES / 2 + lead - target);
        add(3, VALUES / 2 + target);
        add(4, 2 * shared + (ours + theirs + shared + target & 1));
        add(5, emptyIn(board, mover.one.low, mover.one.high));
        add(6, emptyIn(board, opponent.one.low, opponent.one.high));
        add(7, VALUES / 2 + ours - theirs - target);
    }

    private static long firstLow(Distances side, Distances other) {
        return side.one.low & ~other.one.low | side.two.low & ~other.two.low | side.ever.low & ~other.ever.low;
    }

    private static long firstHigh(Distances side, Distances other) {
        return side.one.high & ~other.one.high | side.two.high & ~other.two.high | side.ever.high & ~other.ever.high;
    }

    private static int emptyIn(Board board, long low, long high) {
        return Cells.count(low & board.emptyLow, high & board.emptyHigh);
    }

    private void add(int which, int value) {
        rows[count++] = FIRST_COUNT + which * VALUES + Math.max(0, Math.min(VALUES - 1, value));
    }
}

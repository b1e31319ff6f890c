package quiver.amazons.internal.forecast;

import static quiver.amazons.internal.board.Cells.CARRY;
import static quiver.amazons.internal.board.Cells.STRIDE;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Reach;
import quiver.amazons.internal.evaluation.Neighbourhoods;

/**
 * The rows of a {@link ForecastNetwork} that a position and a target select: one for each empty square in play and
 * another if both sides reach it, three for each amazon, and a few for counts. None changes when the board is
 * turned, mirrored or shifted.
 */
public final class ForecastInputs {
    public static final int PHASES = 8;
    public static final int MOST_ROWS = 3 * 100 + 8;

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
    /** The rows so far are those by which {@link MoveTraits} knows a square. */
    static final int PLAIN_ROWS = FIRST_COUNT + COUNTS * VALUES;

    /** Amazons of one side beside a square, and squares that one side reaches first, are counted up to one less than these. */
    private static final int GUARDS = 3;

    private static final int CLAIMS = 6;
    private static final int ENEMY_CLAIMS = 4;
    private static final int MOVES = 8;
    private static final int FIRST_FRONT = PLAIN_ROWS;
    private static final int FIRST_RANGE = FIRST_FRONT + GUARDS * GUARDS * BESIDE * CLAIMS * CLAIMS;
    public static final int ROWS = FIRST_RANGE + 2 * CLAIMS * ENEMY_CLAIMS * MOVES * MOVES;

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

    private final Reach range = new Reach();
    private final Distances mover = new Distances();
    private final Distances opponent = new Distances();

    /** The squares within each distance of one side, its own included. */
    private static final class Distances {
        final Reach one = new Reach();
        final Reach two = new Reach();
        final Reach ever = new Reach();
        long low;
        long high;
        /** The empty squares that this side reaches before the other. */
        long firstLow;

        long firstHigh;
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

        void claim(Distances other, Board board) {
            firstLow =
                    board.emptyLow & (one.low & ~other.one.low | two.low & ~other.two.low | ever.low & ~other.ever.low);
            firstHigh = board.emptyHigh
                    & (one.high & ~other.one.high | two.high & ~other.two.high | ever.high & ~other.ever.high);
        }

        int firstIn(long setLow, long setHigh) {
            return Cells.count(setLow & firstLow, setHigh & firstHigh);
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
        mover.claim(opponent, board);
        opponent.claim(mover, board);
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
        long shared = half == 0 ? mover.ever.low & opponent.ever.low : mover.ever.high & opponent.ever.high;
        for (long rest = shared; rest != 0; rest &= rest - 1) {
            readFront(board, half + Long.numberOfTrailingZeros(rest));
        }
        for (int side = 0; side < 2; side++) {
            Distances own = side == 0 ? mover : opponent;
            Distances enemy = side == 0 ? opponent : mover;
            for (long rest = half == 0 ? own.low : own.high; rest != 0; rest &= rest - 1) {
                int cell = Long.numberOfTrailingZeros(rest);
                int shape = SHAPE[(int) (south >>> cell & 7 | level >>> cell & 070 | north >>> cell & 0700)];
                readAmazon(board, half + cell, shape, side, own, enemy);
                readRange(board, half + cell, side, own, enemy);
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

    /** Who stands beside a shared square, and whose the squares beside it are. */
    private void readFront(Board board, int cell) {
        long low = Cells.besideLow(cell);
        long high = Cells.besideHigh(cell);
        int row = Math.min(GUARDS - 1, Cells.count(low & mover.low, high & mover.high));
        row = digit(row, Cells.count(low & opponent.low, high & opponent.high), GUARDS);
        row = digit(row, emptyIn(board, low, high), BESIDE);
        row = digit(row, mover.firstIn(low, high), CLAIMS);
        rows[count++] = FIRST_FRONT + digit(row, opponent.firstIn(low, high), CLAIMS);
    }

    /** Whose the squares are that an amazon can move to, and how many of them no friend stands beside. */
    private void readRange(Board board, int cell, int side, Distances own, Distances enemy) {
        range.queenMoves(cell, board.emptyLow, board.emptyHigh);
        int ours = own.firstIn(range.low, range.high);
        int theirs = enemy.firstIn(range.low, range.high);
        long friendsLow = own.low ^ Cells.low(cell);
        long friendsHigh = own.high ^ Cells.high(cell);
        int alone = Cells.count(
                range.low & ~Cells.aroundLow(friendsLow, friendsHigh),
                range.high & ~Cells.aroundHigh(friendsLow, friendsHigh));
        int row = digit(digit(side, ours, CLAIMS), theirs, ENEMY_CLAIMS);
        rows[count++] = FIRST_RANGE + digit(digit(row, range.count() - ours - theirs, MOVES), alone, MOVES);
    }

    private static int digit(int number, int count, int base) {
        return number * base + Math.min(count, base - 1);
    }

    private static int isAny(long set) {
        return (int) ((set | -set) >>> 63);
    }

    private void readCounts(Board board, int target) {
        int ours = emptyIn(board, mover.ever.low, mover.ever.high);
        int theirs = emptyIn(board, opponent.ever.low, opponent.ever.high);
        int shared = Cells.count(mover.ever.low & opponent.ever.low, mover.ever.high & opponent.ever.high);
        int lead = Cells.count(mover.firstLow, mover.firstHigh) - Cells.count(opponent.firstLow, opponent.firstHigh);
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

    private static int emptyIn(Board board, long low, long high) {
        return Cells.count(low & board.emptyLow, high & board.emptyHigh);
    }

    private void add(int which, int value) {
        rows[count++] = FIRST_COUNT + which * VALUES + Math.max(0, Math.min(VALUES - 1, value));
    }
}

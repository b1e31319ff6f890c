package quiver.amazons.internal.board;

import static quiver.amazons.internal.board.Cells.HALF_BITS;
import static quiver.amazons.internal.board.Cells.STRIDE;

/** A reusable result: the squares that queens or kings reach from a set. */
public final class Reach {
    /** A sixth rank of up to eight files fits above the low half, so small boards need only one long. */
    private static final long SIXTH_RANK = 0xff;

    public long low;
    public long high;

    /** The empty squares one queen move from {@code cell}. */
    public Reach queenMoves(int cell, long emptyLow, long emptyHigh) {
        spreadQueens(Cells.low(cell), Cells.high(cell), emptyLow, emptyHigh);
        low &= ~Cells.low(cell);
        high &= ~Cells.high(cell);
        return this;
    }

    /** The set itself, and the empty squares one queen move from it. */
    public Reach spreadQueens(long fromLow, long fromHigh, long emptyLow, long emptyHigh) {
        if (((fromHigh | emptyHigh) & ~SIXTH_RANK) == 0) {
            return split(spreadQueens(joined(fromLow, fromHigh), joined(emptyLow, emptyHigh)));
        }
        long allLow = alongRanks(fromLow, emptyLow);
        long allHigh = alongRanks(fromHigh, emptyHigh);
        for (int shift = STRIDE - 1; shift <= STRIDE + 1; shift++) {
            long rising = up(fromLow, emptyLow, shift);
            long falling = down(fromHigh, emptyHigh, shift);
            allHigh |= falling | up(fromHigh | rising >>> HALF_BITS - shift & emptyHigh, emptyHigh, shift);
            allLow |= rising | down(fromLow | falling << HALF_BITS - shift & emptyLow, emptyLow, shift);
        }
        low = allLow;
        high = allHigh;
        return this;
    }

    /** The set itself, and every square of {@code through} that king steps connect to it. */
    public Reach flood(long fromLow, long fromHigh, long throughLow, long throughHigh) {
        if (((fromHigh | throughHigh) & ~SIXTH_RANK) == 0) {
            return split(flood(joined(fromLow, fromHigh), joined(throughLow, throughHigh)));
        }
        long nextLow = fromLow;
        long nextHigh = fromHigh;
        do {
            low = nextLow;
            high = nextHigh;
            nextLow = low | Cells.aroundLow(low, high) & throughLow;
            nextHigh = high | Cells.aroundHigh(low, high) & throughHigh;
        } while (nextLow != low || nextHigh != high);
        return this;
    }

    public int count() {
        return Cells.count(low, high);
    }

    public int list(int[] out) {
        return Cells.list(low, high, out);
    }

    private static long joined(long low, long high) {
        return low | high << HALF_BITS;
    }

    private Reach split(long joined) {
        low = joined & (1L << HALF_BITS) - 1;
        high = joined >>> HALF_BITS;
        return this;
    }

    private static long spreadQueens(long from, long empty) {
        return alongRanks(from, empty)
                | bothWays(from, empty, STRIDE - 1)
                | bothWays(from, empty, STRIDE)
                | bothWays(from, empty, STRIDE + 1);
    }

    /** Up to five steps. */
    private static long bothWays(long from, long empty, int shift) {
        long risingPairs = empty & empty << shift;
        long fallingPairs = risingPairs >>> shift;
        long rising = from | from << shift & empty;
        long falling = from | from >>> shift & empty;
        rising |= rising << 2 * shift & risingPairs;
        falling |= falling >>> 2 * shift & fallingPairs;
        return rising | rising << 2 * shift & risingPairs | falling | falling >>> 2 * shift & fallingPairs;
    }

    private static long flood(long from, long through) {
        long set;
        long next = from;
        // Two steps to a test, since the end of the loop is hard to predict.
        do {
            set = next | around(next) & through;
            next = set | around(set) & through;
        } while (next != set);
        return set;
    }

    private static long around(long set) {
        long row = set | set << 1 | set >>> 1;
        return row | row << STRIDE | row >>> STRIDE;
    }

    private static long up(long from, long empty, int shift) {
        long set = from | from << shift & empty;
        set |= set << shift & empty;
        return set | set << 2 * shift & empty & empty << shift;
    }

    private static long down(long from, long empty, int shift) {
        long set = from | from >>> shift & empty;
        set |= set >>> shift & empty;
        return set | set >>> 2 * shift & empty & empty >>> shift;
    }

    private static long alongRanks(long from, long empty) {
        // Rightwards, a carry runs through the empty squares; leftwards, the span doubles each time.
        long started = from << 1 & empty;
        long rightwards = (empty + started ^ empty | started) & empty;
        long pairs = empty & empty >>> 1;
        long fours = pairs & pairs >>> 2;
        long set = from | from >>> 1 & empty;
        set |= set >>> 2 & pairs;
        set |= set >>> 4 & fours;
        return rightwards | set | set >>> 2 & pairs;
    }
}

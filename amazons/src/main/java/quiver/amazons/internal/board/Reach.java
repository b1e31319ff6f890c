package quiver.amazons.internal.board;

import static quiver.amazons.internal.board.Cells.HALF_BITS;
import static quiver.amazons.internal.board.Cells.STRIDE;

/** A reusable result: the squares that queens or kings reach from a set. */
public final class Reach {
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

package quiver.theory.impartial.internal.heap;

import java.util.Arrays;

/**
 * The latest values as sets. Each plane of the {@link Coding} has a row with one byte a heap, in which the heap's code
 * is a single bit, or no bit if it belongs to another plane. Heaps that are not yet known, and heap 0, have no bits.
 */
final class ValuePlanes {
    private static final int LONGEST_REACH = 1 << 17;
    private static final int MOST_BYTES = 1 << 26;

    /** Rows that start a multiple of 4 KB apart would compete for the same few cache lines. */
    private static final int STAGGER = 192;

    final byte[] bytes;

    /** How far back from the next heap the rows always go. */
    final int reach;

    private final int rows;
    private final int rowLength;
    private int firstHeap;

    ValuePlanes(int planes, int nextHeap) {
        rows = planes;
        int enough = Math.min(LONGEST_REACH, 4 * Integer.highestOneBit(Math.min(nextHeap, LONGEST_REACH)));
        reach = Math.max(2 * Sieve.FAR, Math.min(enough, Integer.highestOneBit(MOST_BYTES / 2 / planes)));
        rowLength = 2 * reach + STAGGER;
        // One more row stays empty, for probes that must find nothing.
        bytes = new byte[(rows + 1) * rowLength];
        firstHeap = nextHeap - reach;
    }

    void add(int heap, int code) {
        bytes[(code >> 3) * rowLength + heap - firstHeap] = (byte) (1 << (code & 7));
    }

    /** A probe reads at its offset plus this column. */
    int column(int heap) {
        return heap - firstHeap;
    }

    int offset(int plane, int distance) {
        return plane * rowLength - distance;
    }

    int emptyOffset() {
        return offset(rows, 0);
    }

    /** Drops old heaps if the rows are nearly full, and returns the first heap that there is no room for. */
    int makeRoom(int nextHeap) {
        int dropped = column(nextHeap) - reach;
        if (dropped > reach - Sieve.FAR) {
            for (int start = 0; start < rows * rowLength; start += rowLength) {
                System.arraycopy(bytes, start + dropped, bytes, start, reach);
                Arrays.fill(bytes, start + reach, start + rowLength, (byte) 0);
            }
            firstHeap += dropped;
        }
        return firstHeap + 2 * reach;
    }
}

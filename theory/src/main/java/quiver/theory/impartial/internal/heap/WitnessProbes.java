package quiver.theory.impartial.internal.heap;

import java.util.Arrays;

/**
 * The splits that are tried for one plane of options, as offsets into {@link ValuePlanes}. A split's smaller heap xors
 * the low three bits of every code by the same amount, which permutes the bits of a byte; probes are grouped by it.
 *
 * <p>One thread may change the probes while others read them. That is sound because every slot always holds either a
 * true split of its group or an offset that finds nothing.
 */
final class WitnessProbes {
    static final int GROUPS = 8;

    final int[] offsets;
    final int[] counts = new int[GROUPS];
    final int capacity;

    private int total;
    private int cursor;

    WitnessProbes(int capacity, int emptyOffset) {
        this.capacity = capacity;
        offsets = new int[GROUPS * capacity];
        Arrays.fill(offsets, emptyOffset);
    }

    /** The groups in Gray order, so that a single exchange of bits leads from each to the next, and back to 0. */
    static int groupAt(int step) {
        return step & 7 ^ (step & 7) >> 1;
    }

    /** After a step, bits trade places with those this far away. */
    static int exchangeAfter(int step) {
        return groupAt(step) ^ groupAt(step + 1);
    }

    /** The lower bit of each pair that is exchanged, in every byte. */
    static long lowerBits(int exchange) {
        return exchange == 1 ? 0x5555555555555555L : exchange == 2 ? 0x3333333333333333L : 0x0f0f0f0f0f0f0f0fL;
    }

    int size() {
        return total;
    }

    /** In a full group, the new probe replaces an old one. */
    void add(int group, int offset) {
        if (counts[group] == capacity) {
            offsets[group * capacity + nextCursor() % capacity] = offset;
        } else {
            offsets[group * capacity + counts[group]++] = offset;
            total++;
        }
    }

    void dropOne() {
        int group = nextCursor() % GROUPS;
        if (counts[group] > 0) {
            int first = group * capacity;
            offsets[first + nextCursor() % counts[group]] = offsets[first + counts[group] - 1];
            counts[group]--;
            total--;
        }
    }

    /** A linear congruential sequence: any even spread will do. */
    private int nextCursor() {
        cursor = cursor * 1664525 + 1013904223;
        return cursor >>> 12;
    }
}

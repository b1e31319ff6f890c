package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

/** A fixed list of pairs of planes, and how many squares each pair shares in each lane. */
final class Tally {
    final long[][] planes;
    /** Longs, so that a vector kernel can store its lanes as they are. */
    final long[] counts;

    private int size;

    Tally(int capacity) {
        planes = new long[2 * capacity][];
        counts = new long[capacity * LANES];
    }

    void add(long[] plane, long[]... others) {
        for (long[] other : others) {
            planes[2 * size] = plane;
            planes[2 * size++ + 1] = other;
        }
    }

    int size() {
        return size;
    }

    int get(int pair, int lane) {
        return (int) counts[pair * LANES + lane];
    }
}

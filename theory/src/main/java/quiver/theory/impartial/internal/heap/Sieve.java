package quiver.theory.impartial.internal.heap;

import java.util.Arrays;

/**
 * Finds most options of a whole block of heaps at once. One probe stands for a split with a fixed smaller heap: it ors
 * a stretch of {@link ValuePlanes} into the block, which settles eight values for every heap in it.
 *
 * <p>A plane of common values has a probe for every rare heap within reach, so what it does not find is no option. A
 * plane of rare values learns its probes: each split that a full search needed is tried on later blocks too. Splits
 * that succeed often are the ones most often learnt, so a few hundred do the work of many thousands.
 */
final class Sieve {
    static final int BLOCK = 128;

    /** Far probes read only heaps at least this far back, so they can run ahead on other threads. */
    static final int FAR = 4 * BLOCK;

    /** Costs in a common unit: a learnt probe is charged 1 for each block, and a search this much plus its length. */
    private static final int COST_OF_A_SEARCH = 150;

    private static final int STEPS_PER_UNIT_OF_COST = 12;
    private static final int MOST_FAR_IN_A_GROUP = 256;
    private static final int MOST_CLOSE_IN_A_GROUP = 16;

    final Coding coding;
    final ValuePlanes planes;

    /** Planes from this one on are left to slower means. */
    final int sievedPlanes;

    private final int storedPlanes;
    final HeapKernel kernel;
    private final WitnessProbes[] far;
    private final WitnessProbes[] close;

    /** For each learning plane, how much more its probes have cost than its searches. */
    private final long[] excessCosts;

    Sieve(Coding coding, int storedPlanes, int sievedPlanes, int nextHeap, HeapKernel kernel) {
        this.coding = coding;
        this.storedPlanes = storedPlanes;
        this.sievedPlanes = sievedPlanes;
        this.kernel = kernel;
        planes = new ValuePlanes(storedPlanes, nextHeap);
        far = new WitnessProbes[sievedPlanes];
        close = new WitnessProbes[sievedPlanes];
        excessCosts = new long[sievedPlanes];
        for (int plane = 0; plane < sievedPlanes; plane += coding.planeStep) {
            far[plane] = new WitnessProbes(MOST_FAR_IN_A_GROUP, planes.emptyOffset());
            close[plane] = new WitnessProbes(MOST_CLOSE_IN_A_GROUP, planes.emptyOffset());
        }
    }

    /** Gives the common planes their probes: one for each split at a distance whose smaller heap has a code. */
    void setRareSplits(int[] distances, int[] codes, int count) {
        int[] farCounts = new int[WitnessProbes.GROUPS];
        int[] closeCounts = new int[WitnessProbes.GROUPS];
        for (int i = 0; i < count; i++) {
            (distances[i] < FAR ? closeCounts : farCounts)[codes[i] & 7]++;
        }
        for (int plane = 1; plane < sievedPlanes; plane += 2) {
            far[plane] = new WitnessProbes(Arrays.stream(farCounts).max().orElseThrow(), planes.emptyOffset());
            close[plane] = new WitnessProbes(Arrays.stream(closeCounts).max().orElseThrow(), planes.emptyOffset());
            for (int i = 0; i < count; i++) {
                add(distances[i] < FAR ? close : far, plane, distances[i], codes[i]);
            }
        }
    }

    /** Tries a split, found after {@code steps}, on later blocks too. Tells whether that will find it every time. */
    boolean learn(int plane, int distance, int code, long steps) {
        if (plane >= sievedPlanes || distance < BLOCK || distance > planes.reach) {
            return false;
        }
        add(distance < FAR ? close : far, plane, distance, code);
        excessCosts[plane] -= steps / STEPS_PER_UNIT_OF_COST;
        return true;
    }

    /** Forgets learnt probes where they cost more than the searches that they save. Call it once for each block. */
    void thin() {
        for (int plane = 0; plane < sievedPlanes; plane += coding.planeStep) {
            excessCosts[plane] += far[plane].size();
            for (; excessCosts[plane] >= COST_OF_A_SEARCH; excessCosts[plane] -= COST_OF_A_SEARCH) {
                far[plane].dropOne();
            }
        }
    }

    private void add(WitnessProbes[] probes, int plane, int distance, int code) {
        int source = plane ^ code >> 3;
        if (source < storedPlanes) {
            probes[plane].add(code & 7, planes.offset(source, distance));
        }
    }

    /** Room for what is seen in one block: a byte for each heap, plane after plane. */
    byte[] newBlock() {
        return new byte[sievedPlanes * BLOCK];
    }

    /** Starts the block from {@code heap} on. Any thread may do so, once the heaps that are far from it are known. */
    void siftFar(int heap, byte[] seen) {
        Arrays.fill(seen, (byte) 0);
        sift(far, heap, seen);
    }

    /** Finishes the block, once all heaps before it are known. */
    void siftClose(int heap, byte[] seen) {
        sift(close, heap, seen);
    }

    private void sift(WitnessProbes[] probes, int heap, byte[] seen) {
        for (int plane = 0; plane < sievedPlanes; plane++) {
            if (probes[plane].size() > 0) {
                kernel.gather(planes.bytes, planes.column(heap), probes[plane], seen, plane * BLOCK);
            }
        }
    }
}

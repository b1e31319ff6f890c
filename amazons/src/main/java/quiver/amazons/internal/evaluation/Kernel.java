package quiver.amazons.internal.evaluation;

import quiver.support.internal.VectorModule;

/**
 * The inner loops of evaluation. Every kernel gives exactly the same results.
 *
 * <p>A <em>plane</em> is one set of squares for each of eight positions: eight low halves, then eight high halves.
 */
public interface Kernel {
    int LANES = 8;
    int GRADES = 14;

    /** The widest kernel that this processor and JVM can run. */
    static Kernel fastest() {
        return VectorModule.isAvailable() ? VectorKernel.orScalar() : new ScalarKernel();
    }

    static long[] newPlane() {
        return new long[2 * LANES];
    }

    static long[][] newPlanes(int count) {
        return new long[count][2 * LANES];
    }

    /** {@code scalar}, or the vector width, such as {@code vector-512}. */
    String name();

    /** Sets {@code out}, another plane, to {@code from} and the empty squares one queen move away. */
    void spreadQueens(long[] from, long[] empty, long[] out);

    /** Sets {@code out} to {@code from} and the empty squares one king step away. */
    void spreadKings(long[] from, long[] empty, long[] out);

    /** Adds to {@code out} the squares of {@code a} that are not in {@code b}. */
    void addDifference(long[] a, long[] b, long[] out);

    /** Whether {@code a} and {@code b} together have a square that neither {@code oldA} nor {@code oldB} has. */
    boolean exceeds(long[] a, long[] b, long[] oldA, long[] oldB);

    /** Sets {@code out} to {@code from} and the squares that king steps over {@code open} lead to. */
    void flood(long[] from, long[] open, long[] out);

    /** Sets {@code out} to the squares that are in exactly one of the first {@code count} planes. */
    void keepSole(long[][] planes, int count, long[] out);

    /** Counts the squares that each of the first {@code pairs} pairs of planes shares, eight lanes to a pair. */
    void count(long[][] planes, int pairs, long[] out);

    /**
     * Takes the counts from {@code first} to {@code end} in twos, and replaces the first of each by its grade times
     * {@link #GRADES} plus the second's grade. Grades tell small counts apart, and large ones ever more roughly.
     */
    void gradePairs(long[] counts, int first, int end);

    /** The hidden units are clipped and multiplied in pairs. Each lane gets the sum of each product times its weight. */
    void infer(Network network, Features features, int lanes, int[] out);
}

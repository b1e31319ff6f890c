package quiver.theory.impartial.internal.heap;

/** The two inner loops of the octal engine. Every implementation gives the same results. */
interface HeapKernel {
    /** Picks a kernel. Light work is over before vector code would be compiled. */
    @FunctionalInterface
    interface Source {
        HeapKernel kernelFor(boolean heavyWork);
    }

    /**
     * For each of {@link Sieve#BLOCK} heaps, the first of which is at {@code column}, adds the options that the probes
     * find to its byte of {@code seen}, from {@code at} on.
     */
    void gather(byte[] planes, int column, WitnessProbes probes, byte[] seen, int at);

    /**
     * Walks down two sequences of values together, from just below {@code someEnd} and {@code othersEnd}, and returns
     * the number of steps before their xor first is {@code value}; or {@code count} if it never is.
     */
    int search(Values some, int someEnd, Values others, int othersEnd, int count, int value);
}

package quiver.theory.impartial.internal.heap;

import java.math.BigInteger;

/** A proved period: from heap {@code start} on, the values repeat every {@code length} heaps. Both are the least. */
public record TablePeriod(int start, int length) {
    /** The smallest heap that has the value of this one by the period. */
    int reduce(BigInteger heap) {
        if (heap.bitLength() < Long.SIZE) {
            return reduce(heap.longValue());
        }
        BigInteger pastStart = heap.subtract(BigInteger.valueOf(start));
        return start + pastStart.mod(BigInteger.valueOf(length)).intValue();
    }

    int reduce(long heap) {
        return (int) (heap < start ? heap : start + (heap - start) % length);
    }
}

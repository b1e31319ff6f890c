package quiver.theory.impartial.internal.heap;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The kernel with eight heaps in a {@code long}. */
final class ScalarHeapKernel implements HeapKernel {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;

    @Override
    public void gather(byte[] planes, int column, WitnessProbes probes, byte[] seen, int at) {
        for (int lane = 0; lane < Sieve.BLOCK; lane += 4 * Long.BYTES) {
            long a = read(seen, at + lane);
            long b = read(seen, at + lane + 8);
            long c = read(seen, at + lane + 16);
            long d = read(seen, at + lane + 24);
            for (int step = 0; step < WitnessProbes.GROUPS; step++) {
                int group = WitnessProbes.groupAt(step);
                for (int i = group * probes.capacity, end = i + probes.counts[group]; i < end; i++) {
                    int from = probes.offsets[i] + column + lane;
                    a |= read(planes, from);
                    b |= read(planes, from + 8);
                    c |= read(planes, from + 16);
                    d |= read(planes, from + 24);
                }
                int exchange = WitnessProbes.exchangeAfter(step);
                long lower = WitnessProbes.lowerBits(exchange);
                a = (a & lower) << exchange | a >>> exchange & lower;
                b = (b & lower) << exchange | b >>> exchange & lower;
                c = (c & lower) << exchange | c >>> exchange & lower;
                d = (d & lower) << exchange | d >>> exchange & lower;
            }
            LONGS.set(seen, at + lane, a);
            LONGS.set(seen, at + lane + 8, b);
            LONGS.set(seen, at + lane + 16, c);
            LONGS.set(seen, at + lane + 24, d);
        }
    }

    @Override
    public int search(Values some, int someEnd, Values others, int othersEnd, int count, int value) {
        return searchFrom(0, some, someEnd, others, othersEnd, count, value);
    }

    /** As {@link #search}, where the first {@code done} steps are known to fail. */
    static int searchFrom(int done, Values some, int someEnd, Values others, int othersEnd, int count, int value) {
        long low = ONES * (value & 0xff);
        long high = ONES * (value >> 8);
        int steps = done;
        for (; steps + Long.BYTES <= count; steps += Long.BYTES) {
            int i = someEnd - steps - Long.BYTES;
            int j = othersEnd - steps - Long.BYTES;
            long difference = read(some.low, i) ^ read(others.low, j) ^ low;
            if (some.isWide()) {
                difference |= read(some.high, i) ^ read(others.high, j) ^ high;
            }
            long zeroBytes = ~((difference & 0x7f * ONES) + 0x7f * ONES | difference | 0x7f * ONES);
            if (zeroBytes != 0) {
                return steps + Long.numberOfLeadingZeros(zeroBytes) / Byte.SIZE;
            }
        }
        while (steps < count && (some.get(someEnd - steps - 1) ^ others.get(othersEnd - steps - 1)) != value) {
            steps++;
        }
        return steps;
    }

    private static long read(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }
}

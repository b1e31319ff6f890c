package quiver.theory.impartial.internal.heap;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel with a heap in each byte of a vector. Load it only after {@code VectorModule.isAvailable()}. */
final class VectorHeapKernel implements HeapKernel {
    private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
    private static final int WIDTH = BYTES.length();

    /** Whether the processor's vectors are wider than a {@code long}, and two of them fit a block. */
    static boolean suitsProcessor() {
        return WIDTH > Long.BYTES && Sieve.BLOCK % (2 * WIDTH) == 0;
    }

    @Override
    public void gather(byte[] planes, int column, WitnessProbes probes, byte[] seen, int at) {
        for (int lane = 0; lane < Sieve.BLOCK; lane += 2 * WIDTH) {
            for (int step = 0; step < WitnessProbes.GROUPS; step++) {
                int group = WitnessProbes.groupAt(step);
                int first = group * probes.capacity;
                int end = first + probes.counts[group];
                int exchange = WitnessProbes.exchangeAfter(step);
                gatherGroup(planes, column + lane, probes.offsets, first, end, seen, at + lane, exchange);
            }
        }
    }

    private static void gatherGroup(
            byte[] planes, int column, int[] offsets, int first, int end, byte[] seen, int at, int exchange) {
        ByteVector a = ByteVector.fromArray(BYTES, seen, at);
        ByteVector b = ByteVector.fromArray(BYTES, seen, at + WIDTH);
        for (int i = first; i < end; i++) {
            int from = offsets[i] + column;
            a = a.or(ByteVector.fromArray(BYTES, planes, from));
            b = b.or(ByteVector.fromArray(BYTES, planes, from + WIDTH));
        }
        byte lower = (byte) WitnessProbes.lowerBits(exchange);
        a.and(lower)
                .lanewise(LSHL, exchange)
                .or(a.lanewise(LSHR, exchange).and(lower))
                .intoArray(seen, at);
        b.and(lower)
                .lanewise(LSHL, exchange)
                .or(b.lanewise(LSHR, exchange).and(lower))
                .intoArray(seen, at + WIDTH);
    }

    @Override
    public int search(Values some, int someEnd, Values others, int othersEnd, int count, int value) {
        int done = skipMisses(some, someEnd, others, othersEnd, count, value);
        return ScalarHeapKernel.searchFrom(done, some, someEnd, others, othersEnd, count, value);
    }

    /** Returns a number of steps that all fail. A table without high bytes has its low bytes compared twice. */
    private static int skipMisses(Values some, int someEnd, Values others, int othersEnd, int count, int value) {
        byte[] someLow = some.low;
        byte[] othersLow = others.low;
        byte[] someHigh = some.isWide() ? some.high : someLow;
        byte[] othersHigh = some.isWide() ? others.high : othersLow;
        ByteVector low = ByteVector.broadcast(BYTES, (byte) value);
        ByteVector high = ByteVector.broadcast(BYTES, (byte) (some.isWide() ? value >> 8 : value));
        int steps = 0;
        for (; steps + WIDTH <= count; steps += WIDTH) {
            int i = someEnd - steps - WIDTH;
            int j = othersEnd - steps - WIDTH;
            ByteVector lows =
                    ByteVector.fromArray(BYTES, someLow, i).lanewise(XOR, ByteVector.fromArray(BYTES, othersLow, j));
            ByteVector highs =
                    ByteVector.fromArray(BYTES, someHigh, i).lanewise(XOR, ByteVector.fromArray(BYTES, othersHigh, j));
            if (lows.lanewise(XOR, low)
                    .or(highs.lanewise(XOR, high))
                    .eq((byte) 0)
                    .anyTrue()) {
                break;
            }
        }
        return steps;
    }
}

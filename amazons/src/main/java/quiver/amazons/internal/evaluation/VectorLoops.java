package quiver.amazons.internal.evaluation;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static quiver.amazons.internal.board.Cells.HALF_BITS;
import static quiver.amazons.internal.board.Cells.STRIDE;
import static quiver.amazons.internal.evaluation.Kernel.GRADES;
import static quiver.amazons.internal.evaluation.Kernel.LANES;
import static quiver.amazons.internal.evaluation.Network.HIDDEN;
import static quiver.amazons.internal.evaluation.Network.PRODUCTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector kernel's loops, with sibling positions in the lanes of a vector. Java 17 compiles about 48 vector operations
 * in one method before it starts to put vectors on the heap, so each loop stays well under that and calls no other.
 * A vector that lives through two nested loops goes there too.
 */
final class VectorLoops {
    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    static final int WIDTH = LONGS.length();
    static final int UNITS = SHORTS.length();
    static final int UNITS_AT_ONCE = Math.min(HIDDEN, 4 * UNITS);

    private static final int ONE_BITS = Integer.numberOfTrailingZeros(Network.ONE);
    private static final long EVEN_BITS = 0x5555_5555_5555_5555L;
    private static final long EVEN_PAIRS = 0x3333_3333_3333_3333L;
    private static final long EVEN_NIBBLES = 0x0f0f_0f0f_0f0f_0f0fL;

    private VectorLoops() {}

    /** Sets {@code out} to {@code from} and the squares that it slides to left and right. */
    static void alongRanks(long[] from, long[] emptySquares, long[] out) {
        for (int at = 0; at < 2 * LANES; at += WIDTH) {
            LongVector set = LongVector.fromArray(LONGS, from, at);
            LongVector empty = LongVector.fromArray(LONGS, emptySquares, at);
            LongVector started = set.lanewise(LSHL, 1).and(empty);
            LongVector rightwards =
                    empty.add(started).lanewise(XOR, empty).or(started).and(empty);
            LongVector pairs = empty.and(empty.lanewise(LSHR, 1));
            set = set.or(set.lanewise(LSHR, 1).and(empty));
            set = set.or(set.lanewise(LSHR, 2).and(pairs));
            set = set.or(set.lanewise(LSHR, 4).and(pairs).and(pairs.lanewise(LSHR, 2)));
            set.or(set.lanewise(LSHR, 2).and(pairs)).or(rightwards).intoArray(out, at);
        }
    }

    /** Adds the other six directions. All lanes shift alike: a shift for each lane would need AVX2. */
    static void acrossRanks(long[] from, long[] empty, long[] out) {
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            for (int shift = STRIDE - 1; shift <= STRIDE + 1; shift++) {
                LongVector low = LongVector.fromArray(LONGS, from, lane);
                LongVector high = LongVector.fromArray(LONGS, from, lane + LANES);
                LongVector emptyLow = LongVector.fromArray(LONGS, empty, lane);
                LongVector emptyHigh = LongVector.fromArray(LONGS, empty, lane + LANES);
                LongVector rising = low;
                LongVector falling = high;
                for (int rank = 1; rank < 5; rank++) {
                    rising = rising.or(rising.lanewise(LSHL, shift).and(emptyLow));
                    falling = falling.or(falling.lanewise(LSHR, shift).and(emptyHigh));
                }
                high = high.or(rising.lanewise(LSHR, HALF_BITS - shift).and(emptyHigh));
                low = low.or(falling.lanewise(LSHL, HALF_BITS - shift).and(emptyLow));
                for (int rank = 1; rank < 5; rank++) {
                    high = high.or(high.lanewise(LSHL, shift).and(emptyHigh));
                    low = low.or(low.lanewise(LSHR, shift).and(emptyLow));
                }
                LongVector.fromArray(LONGS, out, lane).or(low).or(rising).intoArray(out, lane);
                LongVector.fromArray(LONGS, out, lane + LANES)
                        .or(high)
                        .or(falling)
                        .intoArray(out, lane + LANES);
            }
        }
    }

    static void spreadKings(long[] from, long[] empty, long[] out) {
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            LongVector low = LongVector.fromArray(LONGS, from, lane);
            LongVector high = LongVector.fromArray(LONGS, from, lane + LANES);
            LongVector lowRows = low.or(low.lanewise(LSHL, 1)).or(low.lanewise(LSHR, 1));
            LongVector highRows = high.or(high.lanewise(LSHL, 1)).or(high.lanewise(LSHR, 1));
            lowRows.or(lowRows.lanewise(LSHL, STRIDE))
                    .or(lowRows.lanewise(LSHR, STRIDE))
                    .or(highRows.lanewise(LSHL, HALF_BITS - STRIDE))
                    .and(LongVector.fromArray(LONGS, empty, lane))
                    .or(low)
                    .intoArray(out, lane);
            highRows.or(highRows.lanewise(LSHL, STRIDE))
                    .or(highRows.lanewise(LSHR, STRIDE))
                    .or(lowRows.lanewise(LSHR, HALF_BITS - STRIDE))
                    .and(LongVector.fromArray(LONGS, empty, lane + LANES))
                    .or(high)
                    .intoArray(out, lane + LANES);
        }
    }

    static void addDifference(long[] a, long[] b, long[] out) {
        for (int at = 0; at < 2 * LANES; at += WIDTH) {
            LongVector set = LongVector.fromArray(LONGS, a, at);
            set.lanewise(XOR, set.and(LongVector.fromArray(LONGS, b, at)))
                    .or(LongVector.fromArray(LONGS, out, at))
                    .intoArray(out, at);
        }
    }

    static boolean exceeds(long[] a, long[] b, long[] oldA, long[] oldB) {
        LongVector extra = LongVector.zero(LONGS);
        for (int at = 0; at < 2 * LANES; at += WIDTH) {
            LongVector old = LongVector.fromArray(LONGS, oldA, at).or(LongVector.fromArray(LONGS, oldB, at));
            LongVector all = LongVector.fromArray(LONGS, a, at).or(LongVector.fromArray(LONGS, b, at));
            extra = extra.or(all.or(old).lanewise(XOR, old));
        }
        return extra.reduceLanes(OR) != 0;
    }

    static void keepSole(long[][] planes, int count, long[] out) {
        for (int at = 0; at < 2 * LANES; at += WIDTH) {
            LongVector once = LongVector.zero(LONGS);
            LongVector twice = once;
            for (int plane = 0; plane < count; plane++) {
                LongVector set = LongVector.fromArray(LONGS, planes[plane], at);
                twice = twice.or(once.and(set));
                once = once.or(set);
            }
            once.lanewise(XOR, twice).intoArray(out, at);
        }
    }

    /** Java 17 has no vector population count, so bits are added in pairs, nibbles and bytes. */
    static void count(long[][] planes, int pairs, long[] out) {
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            for (int pair = 0; pair < pairs; pair++) {
                LongVector evenBits = LongVector.broadcast(LONGS, EVEN_BITS);
                LongVector evenPairs = LongVector.broadcast(LONGS, EVEN_PAIRS);
                LongVector evenNibbles = LongVector.broadcast(LONGS, EVEN_NIBBLES);
                long[] a = planes[2 * pair];
                long[] b = planes[2 * pair + 1];
                LongVector low = LongVector.fromArray(LONGS, a, lane).and(LongVector.fromArray(LONGS, b, lane));
                LongVector high =
                        LongVector.fromArray(LONGS, a, lane + LANES).and(LongVector.fromArray(LONGS, b, lane + LANES));
                low = low.sub(low.lanewise(LSHR, 1).and(evenBits));
                high = high.sub(high.lanewise(LSHR, 1).and(evenBits));
                LongVector sum = low.and(evenPairs)
                        .add(low.lanewise(LSHR, 2).and(evenPairs))
                        .add(high.and(evenPairs))
                        .add(high.lanewise(LSHR, 2).and(evenPairs));
                sum = sum.and(evenNibbles).add(sum.lanewise(LSHR, 4).and(evenNibbles));
                sum = sum.add(sum.lanewise(LSHL, 8));
                sum = sum.add(sum.lanewise(LSHL, 16));
                sum.add(sum.lanewise(LSHL, 32)).lanewise(LSHR, 56).intoArray(out, pair * LANES + lane);
            }
        }
    }

    static void gradePairs(long[] counts, int first, int end) {
        for (int pair = first; pair < end; pair += 2) {
            for (int at = pair * LANES; at < (pair + 1) * LANES; at += WIDTH) {
                // As ints, each lane holds both counts, and every processor has a minimum of ints.
                IntVector both = LongVector.fromArray(LONGS, counts, at)
                        .or(LongVector.fromArray(LONGS, counts, at + LANES).lanewise(LSHL, 32))
                        .reinterpretAsInts();
                LongVector grades = both.min(both.add(5).lanewise(LSHR, 1))
                        .min(both.add(19).lanewise(LSHR, 2))
                        .min(both.add(61).lanewise(LSHR, 3))
                        .min(GRADES - 1)
                        .reinterpretAsLongs();
                grades.reinterpretAsInts()
                        .mul(GRADES)
                        .reinterpretAsLongs()
                        .add(grades.lanewise(LSHR, 32))
                        .and(0xffffL)
                        .intoArray(counts, at);
            }
        }
    }

    /** Copies each count to all four shorts of its long, which a processor can spread over a vector as it loads it. */
    static void repeatCounts(long[] counts, long[] out) {
        for (int at = 0; at < Features.COUNTS * LANES; at += WIDTH) {
            LongVector count = LongVector.fromArray(LONGS, counts, at);
            count = count.or(count.lanewise(LSHL, 16));
            count.or(count.lanewise(LSHL, 32)).intoArray(out, at);
        }
    }

    /** Sets two vectors of units from {@code unit} on, in four lanes' sums, to what the counts add. The lanes share each load. */
    static void sumCounts(short[] rows, long[] repeated, int lane, int unit, short[] sums) {
        ShortVector a0 = ShortVector.zero(SHORTS);
        ShortVector a1 = a0;
        ShortVector b0 = a0;
        ShortVector b1 = a0;
        ShortVector c0 = a0;
        ShortVector c1 = a0;
        ShortVector d0 = a0;
        ShortVector d1 = a0;
        for (int input = 0; input < Features.COUNTS; input++) {
            ShortVector low = ShortVector.fromArray(SHORTS, rows, input * HIDDEN + unit);
            ShortVector high = ShortVector.fromArray(SHORTS, rows, input * HIDDEN + unit + UNITS);
            int at = input * LANES + lane;
            ShortVector count = LongVector.broadcast(LONGS, repeated[at]).reinterpretAsShorts();
            a0 = a0.add(low.mul(count));
            a1 = a1.add(high.mul(count));
            count = LongVector.broadcast(LONGS, repeated[at + 1]).reinterpretAsShorts();
            b0 = b0.add(low.mul(count));
            b1 = b1.add(high.mul(count));
            count = LongVector.broadcast(LONGS, repeated[at + 2]).reinterpretAsShorts();
            c0 = c0.add(low.mul(count));
            c1 = c1.add(high.mul(count));
            count = LongVector.broadcast(LONGS, repeated[at + 3]).reinterpretAsShorts();
            d0 = d0.add(low.mul(count));
            d1 = d1.add(high.mul(count));
        }
        int at = lane * HIDDEN + unit;
        a0.intoArray(sums, at);
        a1.intoArray(sums, at + UNITS);
        b0.intoArray(sums, at + HIDDEN);
        b1.intoArray(sums, at + HIDDEN + UNITS);
        c0.intoArray(sums, at + 2 * HIDDEN);
        c1.intoArray(sums, at + 2 * HIDDEN + UNITS);
        d0.intoArray(sums, at + 3 * HIDDEN);
        d1.intoArray(sums, at + 3 * HIDDEN + UNITS);
    }

    /** Adds a lane's rows to its units from {@code unit} on, four vectors at most. */
    static void addRows(short[] rows, Features features, int lane, int unit, short[] sums) {
        int first = lane * HIDDEN + unit;
        ShortVector a = ShortVector.fromArray(SHORTS, sums, first);
        ShortVector b = ShortVector.fromArray(SHORTS, sums, first + UNITS);
        ShortVector c = a;
        ShortVector d = a;
        if (UNITS_AT_ONCE > 2 * UNITS) {
            c = ShortVector.fromArray(SHORTS, sums, first + 2 * UNITS);
            d = ShortVector.fromArray(SHORTS, sums, first + 3 * UNITS);
        }
        for (int i = features.rowCount(lane) - 1; i >= 0; i--) {
            int at = features.row(i, lane) * HIDDEN + unit;
            a = a.add(ShortVector.fromArray(SHORTS, rows, at));
            b = b.add(ShortVector.fromArray(SHORTS, rows, at + UNITS));
            if (UNITS_AT_ONCE > 2 * UNITS) {
                c = c.add(ShortVector.fromArray(SHORTS, rows, at + 2 * UNITS));
                d = d.add(ShortVector.fromArray(SHORTS, rows, at + 3 * UNITS));
            }
        }
        a.intoArray(sums, first);
        b.intoArray(sums, first + UNITS);
        if (UNITS_AT_ONCE > 2 * UNITS) {
            c.intoArray(sums, first + 2 * UNITS);
            d.intoArray(sums, first + 3 * UNITS);
        }
    }

    static int weigh(Network network, int phase, int lane, short[] sums) {
        int total = 0;
        for (int unit = 0; unit < PRODUCTS; unit += UNITS) {
            // Seen as ints, each lane holds an even unit below an odd one.
            IntVector a = ShortVector.fromArray(SHORTS, sums, lane * HIDDEN + unit)
                    .max((short) 0)
                    .min((short) Network.ONE)
                    .reinterpretAsInts();
            IntVector b = ShortVector.fromArray(SHORTS, sums, lane * HIDDEN + unit + PRODUCTS)
                    .max((short) 0)
                    .min((short) Network.ONE)
                    .reinterpretAsInts();
            IntVector even = a.and(0xffff).mul(b.and(0xffff)).lanewise(LSHR, ONE_BITS);
            IntVector odd = a.lanewise(LSHR, 16).mul(b.lanewise(LSHR, 16)).lanewise(LSHR, ONE_BITS);
            int at = (phase * PRODUCTS + unit) / 2;
            total += even.mul(IntVector.fromArray(INTS, network.evenOutputs, at))
                    .add(odd.mul(IntVector.fromArray(INTS, network.oddOutputs, at)))
                    .reduceLanes(ADD);
        }
        return total;
    }
}

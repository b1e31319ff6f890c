package quiver.amazons.internal.forecast;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static quiver.amazons.internal.forecast.ForecastNetwork.CLIP;
import static quiver.amazons.internal.forecast.ForecastNetwork.HIDDEN;
import static quiver.amazons.internal.forecast.ForecastNetwork.PRODUCTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The loops of {@link Layers} in vectors. */
final class VectorLayers extends Layers {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int UNITS = SHORTS.length();
    /** The vectors that are summed in one pass over the rows. */
    private static final int AT_ONCE = 6;

    static Layers orScalar() {
        return UNITS >= 8 && HIDDEN % (AT_ONCE * UNITS) == 0 ? new VectorLayers() : new Layers();
    }

    @Override
    void activate(short[] weights, int[] rows, int count) {
        for (int unit = 0; unit < HIDDEN; unit += AT_ONCE * UNITS) {
            sum(weights, rows, count, unit);
        }
        for (int unit = 0; unit < PRODUCTS; unit += UNITS) {
            multiply(unit);
        }
    }

    private void sum(short[] weights, int[] rows, int count, int unit) {
        ShortVector a = ShortVector.zero(SHORTS);
        ShortVector b = a;
        ShortVector c = a;
        ShortVector d = a;
        ShortVector e = a;
        ShortVector f = a;
        for (int i = 0; i < count; i++) {
            int at = rows[i] * HIDDEN + unit;
            a = a.add(ShortVector.fromArray(SHORTS, weights, at));
            b = b.add(ShortVector.fromArray(SHORTS, weights, at + UNITS));
            c = c.add(ShortVector.fromArray(SHORTS, weights, at + 2 * UNITS));
            d = d.add(ShortVector.fromArray(SHORTS, weights, at + 3 * UNITS));
            e = e.add(ShortVector.fromArray(SHORTS, weights, at + 4 * UNITS));
            f = f.add(ShortVector.fromArray(SHORTS, weights, at + 5 * UNITS));
        }
        a.intoArray(sums, unit);
        b.intoArray(sums, unit + UNITS);
        c.intoArray(sums, unit + 2 * UNITS);
        d.intoArray(sums, unit + 3 * UNITS);
        e.intoArray(sums, unit + 4 * UNITS);
        f.intoArray(sums, unit + 5 * UNITS);
    }

    private void multiply(int unit) {
        ShortVector first = ShortVector.fromArray(SHORTS, sums, unit);
        ShortVector second = ShortVector.fromArray(SHORTS, sums, unit + PRODUCTS);
        // Seen as ints, each lane holds an even unit below an odd one.
        IntVector a = first.max((short) 0).min((short) CLIP).reinterpretAsInts();
        IntVector b = second.max((short) 0).min((short) CLIP).reinterpretAsInts();
        a.and(0xffff).mul(b.and(0xffff)).lanewise(LSHR, DROPPED_BITS).intoArray(products, unit / 2);
        a.lanewise(LSHR, 16)
                .mul(b.lanewise(LSHR, 16))
                .lanewise(LSHR, DROPPED_BITS)
                .intoArray(products, (PRODUCTS + unit) / 2);
    }

    @Override
    int weigh(int[] weights, int first) {
        IntVector sum = IntVector.zero(INTS);
        for (int i = 0; i < PRODUCTS; i += INTS.length()) {
            sum = sum.add(IntVector.fromArray(INTS, products, i).mul(IntVector.fromArray(INTS, weights, first + i)));
        }
        return sum.reduceLanes(ADD);
    }
}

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

    static Layers orScalar() {
        return UNITS >= 8 && UNITS <= PRODUCTS ? new VectorLayers() : new Layers();
    }

    @Override
    void activate(short[] weights, int[] rows, int count) {
        for (int unit = 0; unit < PRODUCTS; unit += UNITS) {
            activate(weights, rows, count, unit);
        }
    }

    private void activate(short[] weights, int[] rows, int count, int unit) {
        ShortVector first = ShortVector.zero(SHORTS);
        ShortVector second = first;
        for (int i = 0; i < count; i++) {
            int at = rows[i] * HIDDEN + unit;
            first = first.add(ShortVector.fromArray(SHORTS, weights, at));
            second = second.add(ShortVector.fromArray(SHORTS, weights, at + PRODUCTS));
        }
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

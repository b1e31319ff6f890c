package quiver.amazons.internal.forecast;

import static quiver.amazons.internal.forecast.ForecastNetwork.CLIP;
import static quiver.amazons.internal.forecast.ForecastNetwork.HIDDEN;
import static quiver.amazons.internal.forecast.ForecastNetwork.PRODUCTS;

import java.util.Arrays;
import quiver.support.internal.VectorModule;

/** The inner loops of a forecast. This is the scalar twin, and {@link VectorLayers} gives exactly the same results. */
class Layers {
    /** Of each product, so that their weighted sum fits an int. */
    static final int DROPPED_BITS = 4;

    final short[] sums = new short[HIDDEN];
    /** Those of even units, then those of odd ones. */
    final int[] products = new int[PRODUCTS];

    static Layers fastest() {
        return VectorModule.isAvailable() ? VectorLayers.orScalar() : new Layers();
    }

    /** Sums the first {@code count} listed rows, clips the sums, and multiplies them in pairs. */
    void activate(short[] weights, int[] rows, int count) {
        Arrays.fill(sums, (short) 0);
        for (int i = 0; i < count; i++) {
            for (int unit = 0; unit < HIDDEN; unit++) {
                sums[unit] = (short) (sums[unit] + weights[rows[i] * HIDDEN + unit]);
            }
        }
        for (int unit = 0; unit < PRODUCTS; unit++) {
            products[unit / 2 + unit % 2 * PRODUCTS / 2] = clipped(unit) * clipped(unit + PRODUCTS) >> DROPPED_BITS;
        }
    }

    /** The sum of the products, each times its weight. */
    int weigh(int[] weights, int first) {
        int sum = 0;
        for (int i = 0; i < PRODUCTS; i++) {
            sum += products[i] * weights[first + i];
        }
        return sum;
    }

    private int clipped(int unit) {
        return Math.max(0, Math.min(CLIP, sums[unit]));
    }
}

package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Network.HIDDEN;

import quiver.support.internal.VectorModule;

/** The trainer's inner loops, over a matrix stored as rows of {@code HIDDEN} floats. This is the scalar twin. */
class RowMath {
    static RowMath fastest() {
        return VectorModule.isAvailable() ? VectorRowMath.create() : new RowMath();
    }

    /** Adds to {@code out} the first {@code count} listed rows, each times its scale. */
    void gather(float[] matrix, int[] rows, float[] scales, int count, float[] out) {
        for (int unit = 0; unit < HIDDEN; unit++) {
            float sum = out[unit];
            for (int i = 0; i < count; i++) {
                sum += matrix[rows[i] * HIDDEN + unit] * scales[i];
            }
            out[unit] = sum;
        }
    }

    /** Adds {@code change}, times the row's scale, to each of the first {@code count} listed rows. */
    void scatter(float[] matrix, int[] rows, float[] scales, int count, float[] change) {
        for (int i = 0; i < count; i++) {
            for (int unit = 0; unit < HIDDEN; unit++) {
                matrix[rows[i] * HIDDEN + unit] += change[unit] * scales[i];
            }
        }
    }
}

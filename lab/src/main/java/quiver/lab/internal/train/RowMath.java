package quiver.lab.internal.train;

import quiver.support.internal.VectorModule;

/** The trainer's inner loops, over a matrix stored as rows as long as the vector that is given. This is the scalar twin. */
class RowMath {
    static RowMath fastest(int length) {
        return VectorModule.isAvailable() ? VectorRowMath.create(length) : new RowMath();
    }

    /** Adds to {@code out} the first {@code count} listed rows, each times its scale. */
    void gather(float[] matrix, int[] rows, float[] scales, int count, float[] out) {
        for (int unit = 0; unit < out.length; unit++) {
            float sum = out[unit];
            for (int i = 0; i < count; i++) {
                sum += matrix[rows[i] * out.length + unit] * scales[i];
            }
            out[unit] = sum;
        }
    }

    /** Adds {@code change}, times the row's scale, to each of the first {@code count} listed rows. */
    void scatter(float[] matrix, int[] rows, float[] scales, int count, float[] change) {
        for (int i = 0; i < count; i++) {
            for (int unit = 0; unit < change.length; unit++) {
                matrix[rows[i] * change.length + unit] += change[unit] * scales[i];
            }
        }
    }
}

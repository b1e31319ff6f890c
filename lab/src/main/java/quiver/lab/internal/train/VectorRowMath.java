package quiver.lab.internal.train;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Multiplies and adds separately, so that it rounds as its scalar twin does. */
final class VectorRowMath extends RowMath {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int WIDTH = FLOATS.length();

    static RowMath create(int length) {
        return length % (4 * WIDTH) == 0 ? new VectorRowMath() : new RowMath();
    }

    @Override
    void gather(float[] matrix, int[] rows, float[] scales, int count, float[] out) {
        for (int unit = 0; unit < out.length; unit += 4 * WIDTH) {
            FloatVector first = FloatVector.fromArray(FLOATS, out, unit);
            FloatVector second = FloatVector.fromArray(FLOATS, out, unit + WIDTH);
            FloatVector third = FloatVector.fromArray(FLOATS, out, unit + 2 * WIDTH);
            FloatVector fourth = FloatVector.fromArray(FLOATS, out, unit + 3 * WIDTH);
            for (int i = 0; i < count; i++) {
                int at = rows[i] * out.length + unit;
                FloatVector scale = FloatVector.broadcast(FLOATS, scales[i]);
                first = first.add(FloatVector.fromArray(FLOATS, matrix, at).mul(scale));
                second = second.add(
                        FloatVector.fromArray(FLOATS, matrix, at + WIDTH).mul(scale));
                third = third.add(
                        FloatVector.fromArray(FLOATS, matrix, at + 2 * WIDTH).mul(scale));
                fourth = fourth.add(
                        FloatVector.fromArray(FLOATS, matrix, at + 3 * WIDTH).mul(scale));
            }
            first.intoArray(out, unit);
            second.intoArray(out, unit + WIDTH);
            third.intoArray(out, unit + 2 * WIDTH);
            fourth.intoArray(out, unit + 3 * WIDTH);
        }
    }

    @Override
    void scatter(float[] matrix, int[] rows, float[] scales, int count, float[] change) {
        for (int unit = 0; unit < change.length; unit += 2 * WIDTH) {
            FloatVector first = FloatVector.fromArray(FLOATS, change, unit);
            FloatVector second = FloatVector.fromArray(FLOATS, change, unit + WIDTH);
            for (int i = 0; i < count; i++) {
                int at = rows[i] * change.length + unit;
                FloatVector scale = FloatVector.broadcast(FLOATS, scales[i]);
                FloatVector.fromArray(FLOATS, matrix, at).add(first.mul(scale)).intoArray(matrix, at);
                FloatVector.fromArray(FLOATS, matrix, at + WIDTH)
                        .add(second.mul(scale))
                        .intoArray(matrix, at + WIDTH);
            }
        }
    }
}

package quiver.lab.internal.tune;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Looks for the point of the unit cube with the highest noisy fitness. */
public interface Optimiser {
    /** Checkpoints hold this name, so it must not change. */
    String name();

    /** Asks for at most {@code trials} fitnesses. The same answers and the same {@code random} give the same asks. */
    double[] maximise(double[] start, ToDoubleFunction<double[]> fitness, int trials, SplittableRandom random);

    /** A point near {@code point}: a few of its coordinates, at least one, move by about {@code spread}. */
    static double[] neighbour(double[] point, double spread, SplittableRandom random) {
        double[] moved = point.clone();
        int certain = random.nextInt(point.length);
        for (int i = 0; i < moved.length; i++) {
            if (i == certain || random.nextInt(4) == 0) {
                moved[i] = Math.max(0, Math.min(1, moved[i] + spread * random.nextGaussian()));
            }
        }
        return moved;
    }
}

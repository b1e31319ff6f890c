package quiver.lab.internal.tune;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Simulated annealing. The current point is measured again now and then, so that one lucky result cannot hold it. */
public final class Annealing implements Optimiser {
    private static final double FIRST_TEMPERATURE = 0.04;
    private static final double FIRST_SPREAD = 0.15;
    private static final double FINAL_COOLING = 0.2;
    private static final int TRIALS_BETWEEN_CHECKS = 5;

    @Override
    public String name() {
        return "Annealing";
    }

    @Override
    public double[] maximise(double[] start, ToDoubleFunction<double[]> fitness, int trials, SplittableRandom random) {
        double[] current = start;
        double mean = 0;
        int measures = 0;
        for (int trial = 0; trial < trials; trial++) {
            if (trial % TRIALS_BETWEEN_CHECKS == 0) {
                mean += (fitness.applyAsDouble(current) - mean) / ++measures;
                continue;
            }
            double cooling = StrictMath.pow(FINAL_COOLING, (double) trial / trials);
            double[] candidate = Optimiser.neighbour(current, FIRST_SPREAD * Math.sqrt(cooling), random);
            double result = fitness.applyAsDouble(candidate);
            if (random.nextDouble() < StrictMath.exp((result - mean) / (FIRST_TEMPERATURE * cooling))) {
                current = candidate;
                mean = result;
                measures = 1;
            }
        }
        return current;
    }
}

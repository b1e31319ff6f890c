package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Features.COUNTS;
import static quiver.amazons.internal.evaluation.Features.PHASES;
import static quiver.amazons.internal.evaluation.Features.ROWS;
import static quiver.amazons.internal.evaluation.Network.HIDDEN;
import static quiver.amazons.internal.evaluation.Network.ONE;
import static quiver.amazons.internal.evaluation.Network.OUTPUT_ONE;
import static quiver.amazons.internal.evaluation.Network.PRODUCTS;

import java.util.Arrays;
import java.util.SplittableRandom;
import quiver.amazons.internal.evaluation.Network;

/** A network as one array of floats for training: its rows, for whitened counts, then outputs, then lead weights. */
final class Weights {
    static final int OUTPUTS = ROWS * HIDDEN;
    static final int LEADS = OUTPUTS + PHASES * PRODUCTS;
    static final int SIZE = LEADS + PHASES;
    /** Each position has exactly one of the rows from {@code COUNTS} to here, so they serve as biases. */
    static final int END_OF_BIASES = COUNTS + 2 * PHASES;

    /** Keeps the sum of the products within an int. */
    private static final int LARGEST_OUTPUT = 8000;

    private Weights() {}

    static float[] random(SplittableRandom random) {
        float[] weights = new float[SIZE];
        for (int i = 0; i < COUNTS * HIDDEN; i++) {
            weights[i] = (float) random.nextDouble(-0.05, 0.05);
        }
        Arrays.fill(weights, COUNTS * HIDDEN, END_OF_BIASES * HIDDEN, 0.4f);
        for (int i = OUTPUTS; i < LEADS; i++) {
            weights[i] = i % 2 == 0 ? 0.6f : -0.6f;
        }
        Arrays.fill(weights, LEADS, SIZE, 0.15f);
        return weights;
    }

    static float[] of(Network network, Whitening whitening) {
        float[] weights = new float[SIZE];
        for (int unit = 0; unit < HIDDEN; unit++) {
            double[] plain = new double[COUNTS];
            for (int row = 0; row < COUNTS; row++) {
                plain[row] = network.rowWeight(row, unit);
            }
            double[] whitened = whitening.factor().preMultiply(plain);
            long offset = meanSum(plain, whitening);
            for (int row = 0; row < ROWS; row++) {
                double weight = row < COUNTS
                        ? whitened[row]
                        : (short) (network.rowWeight(row, unit) + (row < END_OF_BIASES ? offset : 0));
                weights[row * HIDDEN + unit] = (float) (weight / ONE);
            }
        }
        for (int i = OUTPUTS; i < SIZE; i++) {
            int weight = i < LEADS
                    ? network.outputWeight((i - OUTPUTS) / PRODUCTS, i % PRODUCTS)
                    : network.leadWeight(i - LEADS);
            weights[i] = (float) weight / OUTPUT_ONE;
        }
        return weights;
    }

    /** Biases may wrap round at 16 bits: so do the sums that they are part of. */
    static Network toNetwork(float[] weights, Whitening whitening) {
        short[] rows = new short[ROWS * HIDDEN];
        for (int unit = 0; unit < HIDDEN; unit++) {
            double[] whitened = new double[COUNTS];
            for (int row = 0; row < COUNTS; row++) {
                whitened[row] = weights[row * HIDDEN + unit] * ONE;
            }
            double[] plain = Arrays.stream(whitening.inverse().preMultiply(whitened))
                    .map(Math::rint)
                    .toArray();
            long offset = meanSum(plain, whitening);
            for (int row = 0; row < ROWS; row++) {
                long weight = row < COUNTS
                        ? (long) plain[row]
                        : Math.round(weights[row * HIDDEN + unit] * ONE) - (row < END_OF_BIASES ? offset : 0);
                rows[row * HIDDEN + unit] = (short) weight;
            }
        }
        return new Network(rows, quantisedOutputs(weights, OUTPUTS, LEADS), quantisedOutputs(weights, LEADS, SIZE));
    }

    private static long meanSum(double[] plain, Whitening whitening) {
        double sum = 0;
        for (int row = 0; row < COUNTS; row++) {
            sum += plain[row] * whitening.mean()[row];
        }
        return Math.round(sum);
    }

    private static short[] quantisedOutputs(float[] weights, int from, int to) {
        short[] outputs = new short[to - from];
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = (short) Math.max(
                    -LARGEST_OUTPUT, Math.min(LARGEST_OUTPUT, Math.round(weights[from + i] * OUTPUT_ONE)));
        }
        return outputs;
    }
}

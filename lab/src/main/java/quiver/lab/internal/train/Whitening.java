package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Features.COUNTS;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.correlation.Covariance;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Features;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.lab.internal.selfplay.Samples;

/**
 * The counts of squares rise and fall together, while the signal is in their differences. So the trainer sees {@code
 * inverse * (counts - mean)}, which is uncorrelated, and folds the change back into the weights that it saves.
 */
record Whitening(double[] mean, RealMatrix factor, RealMatrix inverse) {
    private static final int SAMPLES = 20_000;
    private static final double RIDGE = 0.25;

    static Whitening of(Samples samples) {
        SplittableRandom random = new SplittableRandom(samples.size());
        Features features = new Features(Kernel.fastest());
        Batch batch = new Batch();

        double[][] counts = new double[SAMPLES][COUNTS];
        for (int first = 0; first < SAMPLES; first += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                samples.load(random.nextInt(samples.size()), batch, lane);
            }
            features.extract(batch);
            for (int i = 0; i < LANES * COUNTS; i++) {
                counts[first + i % LANES][i / LANES] = features.count(i / LANES, i % LANES);
            }
        }
        double[] mean = new double[COUNTS];
        for (double[] sample : counts) {
            Arrays.setAll(mean, input -> mean[input] + sample[input]);
        }
        Arrays.setAll(mean, input -> mean[input] / SAMPLES);
        RealMatrix covariance = new Covariance(counts)
                .getCovarianceMatrix()
                .add(MatrixUtils.createRealIdentityMatrix(COUNTS).scalarMultiply(RIDGE));
        RealMatrix factor = new CholeskyDecomposition(covariance).getL();
        return new Whitening(mean, factor, MatrixUtils.inverse(factor));
    }

    /** For each count, its share in each whitened input. */
    float[][] columns() {
        float[][] columns = new float[COUNTS][COUNTS];
        for (int count = 0; count < COUNTS; count++) {
            for (int input = 0; input < COUNTS; input++) {
                columns[count][input] = (float) inverse.getEntry(input, count);
            }
        }
        return columns;
    }
}

package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Features.COUNTS;
import static quiver.amazons.internal.evaluation.Kernel.LANES;
import static quiver.amazons.internal.evaluation.Network.HIDDEN;
import static quiver.amazons.internal.evaluation.Network.PRODUCTS;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Features;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.amazons.internal.search.Odds;
import quiver.lab.internal.selfplay.Samples;

/** One thread's sum of the cross-entropy's gradient over random samples. */
final class Gradient {
    /** Hidden sums beyond this are pushed back, long before they would wrap round at 8. */
    private static final float SAFE_SUM = 4.5f;

    private static final float PUSH = 0.02f;
    /** Turns a ramp into a step, since a loop with a branch is not vectorised. */
    private static final float STEEP = 1e9f;
    /** Samples whose gradients for the counts are added in one pass. */
    private static final int BLOCK = 4 * LANES;

    final float[] sum = new float[Weights.SIZE];

    private final RowMath math = RowMath.fastest(HIDDEN);
    private final Features features = new Features(Kernel.fastest());
    private final Batch batch = new Batch();

    private final float[] labels = new float[LANES];
    private final int[] rows = new int[Features.MOST_ROWS];
    private final float[] ones = new float[Features.MOST_ROWS];
    private final int[] inOrder = IntStream.range(0, COUNTS).toArray();
    private final float[] counts = new float[COUNTS];
    /** The counts' weights and gradient without the whitening, which is cheaper to apply to these than to samples. */
    private final float[][] plainSum = new float[COUNTS][HIDDEN];

    private final float[] plainWeights = new float[COUNTS * HIDDEN];
    private final float[][] blockCounts = new float[COUNTS][BLOCK];
    private final float[] blockSlopes = new float[BLOCK * HIDDEN];
    private final float[] hidden = new float[HIDDEN];
    private final float[] clipped = new float[HIDDEN];
    private final float[] slopes = new float[HIDDEN];
    private final float[] mean = new float[COUNTS];
    private final float[][] shares;

    Gradient(Whitening whitening) {
        for (int input = 0; input < COUNTS; input++) {
            mean[input] = (float) whitening.mean()[input];
        }
        shares = whitening.columns();
        Arrays.fill(ones, 1);
    }

    void add(float[] weights, Samples samples, int count, SplittableRandom random) {
        for (int input = 0; input < COUNTS; input++) {
            Arrays.fill(hidden, 0);
            math.gather(weights, inOrder, shares[input], COUNTS, hidden);
            System.arraycopy(hidden, 0, plainWeights, input * HIDDEN, HIDDEN);
            Arrays.fill(plainSum[input], 0);
        }
        for (int done = 0; done < count; done += BLOCK) {
            addBlock(weights, samples, random);
        }
        for (int input = 0; input < COUNTS; input++) {
            math.scatter(sum, inOrder, shares[input], COUNTS, plainSum[input]);
        }
    }

    private void addBlock(float[] weights, Samples samples, SplittableRandom random) {
        for (int first = 0; first < BLOCK; first += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                labels[lane] = samples.load(random.nextInt(samples.size()), batch, lane);
            }
            features.extract(batch);
            for (int lane = 0; lane < LANES; lane++) {
                addSample(weights, lane, first + lane);
            }
        }
        for (int input = 0; input < COUNTS; input++) {
            math.gather(blockSlopes, inOrder, blockCounts[input], BLOCK, plainSum[input]);
        }
    }

    private void addSample(float[] weights, int lane, int place) {
        int rowCount = listInputs(lane, place);
        Arrays.fill(hidden, 0);
        math.gather(plainWeights, inOrder, counts, COUNTS, hidden);
        math.gather(weights, rows, ones, rowCount, hidden);
        int firstOutput = Weights.OUTPUTS + features.phase(lane) * PRODUCTS;
        int lead = Weights.LEADS + features.phase(lane);
        for (int unit = 0; unit < HIDDEN; unit++) {
            clipped[unit] = Math.min(Math.max(hidden[unit], 0), 1);
        }
        float logOdds = weights[lead] * features.lead(lane);
        for (int unit = 0; unit < PRODUCTS; unit++) {
            logOdds += clipped[unit] * clipped[unit + PRODUCTS] * weights[firstOutput + unit];
        }
        float error = (float) Odds.chanceOf(logOdds) - labels[lane];
        sum[lead] += error * features.lead(lane);
        for (int unit = 0; unit < PRODUCTS; unit++) {
            sum[firstOutput + unit] += error * clipped[unit] * clipped[unit + PRODUCTS];
            slopes[unit] = error * weights[firstOutput + unit] * clipped[unit + PRODUCTS];
            slopes[unit + PRODUCTS] = error * weights[firstOutput + unit] * clipped[unit];
        }
        passClipping();
        math.scatter(sum, rows, ones, rowCount, slopes);
        System.arraycopy(slopes, 0, blockSlopes, place * HIDDEN, HIDDEN);
    }

    /** Turns the slopes by the clipped units into those by the sums. */
    private void passClipping() {
        for (int unit = 0; unit < HIDDEN; unit++) {
            slopes[unit] *= Math.max(0, 1 - STEEP * Math.abs(hidden[unit] - clipped[unit]));
        }
        for (int unit = 0; unit < HIDDEN; unit++) {
            slopes[unit] += PUSH * (hidden[unit] - Math.min(Math.max(hidden[unit], -SAFE_SUM), SAFE_SUM));
        }
    }

    private int listInputs(int lane, int place) {
        for (int input = 0; input < COUNTS; input++) {
            counts[input] = features.count(input, lane) - mean[input];
            blockCounts[input][place] = counts[input];
        }
        for (int i = 0; i < features.rowCount(lane); i++) {
            rows[i] = features.row(i, lane);
        }
        return features.rowCount(lane);
    }
}

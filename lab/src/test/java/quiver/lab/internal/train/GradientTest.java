package quiver.lab.internal.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static quiver.amazons.internal.evaluation.Features.COUNTS;
import static quiver.amazons.internal.evaluation.Kernel.LANES;
import static quiver.amazons.internal.evaluation.Network.HIDDEN;
import static quiver.amazons.internal.evaluation.Network.PRODUCTS;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Features;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.selfplay.GameSamples;
import quiver.lab.internal.selfplay.Samples;
import quiver.lab.internal.selfplay.SelfPlay;
import quiver.support.Budget;

class GradientTest {
    private static final int DRAWN = 64;
    private static final double STEP = 1e-6;

    /** A sample's inputs, and the trainer's loss on them, written plainly and in doubles. */
    private record Example(double[] whitened, List<Integer> rows, int phase, double lead, double label) {
        double hidden(double[] weights, int unit) {
            double sum = 0;
            for (int input = 0; input < COUNTS; input++) {
                sum += weights[input * HIDDEN + unit] * whitened[input];
            }
            for (int row : rows) {
                sum += weights[row * HIDDEN + unit];
            }
            return sum;
        }

        double loss(double[] weights) {
            double[] clipped = new double[HIDDEN];
            double penalty = 0;
            for (int unit = 0; unit < HIDDEN; unit++) {
                double sum = hidden(weights, unit);
                clipped[unit] = Math.min(1, Math.max(0, sum));
                penalty += 0.01 * Math.pow(Math.max(0, Math.abs(sum) - 4.5), 2);
            }
            double logOdds = weights[Weights.LEADS + phase] * lead;
            for (int unit = 0; unit < PRODUCTS; unit++) {
                logOdds +=
                        clipped[unit] * clipped[unit + PRODUCTS] * weights[Weights.OUTPUTS + phase * PRODUCTS + unit];
            }
            return Math.log1p(Math.exp(logOdds)) - label * logOdds + penalty;
        }
    }

    private static Example draw(Samples samples, Whitening whitening, SplittableRandom random) {
        Batch batch = new Batch();
        int sample = random.nextInt(samples.size());
        float label = 0;
        for (int lane = 0; lane < LANES; lane++) {
            label = samples.load(sample, batch, lane);
        }
        Features features = new Features(Kernel.fastest());
        features.extract(batch);
        double[] centred = IntStream.range(0, COUNTS)
                .mapToDouble(input -> features.count(input, 0) - whitening.mean()[input])
                .toArray();
        List<Integer> rows = IntStream.range(0, features.rowCount(0))
                .mapToObj(i -> features.row(i, 0))
                .toList();
        return new Example(whitening.inverse().operate(centred), rows, features.phase(0), features.lead(0), label);
    }

    private static double finiteDifference(List<Example> examples, double[] weights, int index) {
        double weight = weights[index];
        double difference = 0;
        for (int sign : new int[] {1, -1}) {
            weights[index] = weight + sign * STEP;
            difference += sign
                    * examples.stream()
                            .mapToDouble(example -> example.loss(weights))
                            .sum();
        }
        weights[index] = weight;
        return difference / (2 * STEP);
    }

    @Test
    void agreesWithFiniteDifferencesForEveryKindOfWeight() {
        Samples samples = new Samples();
        try (GameJob.Table table = new SelfPlay(List.of(), null, 2, 1).openTable()) {
            for (int game = 0; game < 4; game++) {
                samples.addAll(
                        new GameSamples(table.play(game, Budget.standard().withThreads(1))));
            }
        }
        Whitening whitening = Whitening.of(samples);
        SplittableRandom random = new SplittableRandom(1);
        float[] weights = Weights.random(random);
        for (int i = 0; i < Weights.OUTPUTS; i++) {
            // Every eighth unit swings far enough to be pushed back.
            weights[i] += (float) (random.nextGaussian() * (i % 8 == 0 ? 0.6 : 0.03));
        }
        Gradient gradient = new Gradient(whitening);
        gradient.add(weights, samples, DRAWN, new SplittableRandom(2));

        SplittableRandom sameDraws = new SplittableRandom(2);
        List<Example> examples = Stream.generate(() -> draw(samples, whitening, sameDraws))
                .limit(DRAWN)
                .toList();
        double[] exact =
                IntStream.range(0, Weights.SIZE).mapToDouble(i -> weights[i]).toArray();
        assertThat(examples).anyMatch(example -> Math.abs(example.hidden(exact, 0)) > 4.5);
        for (int round = 0; round < 60; round++) {
            Example example = examples.get(round);
            int row = example.rows().get(random.nextInt(example.rows().size()));
            for (int index : List.of(
                    random.nextInt(COUNTS * HIDDEN),
                    row * HIDDEN + random.nextInt(HIDDEN),
                    Weights.OUTPUTS + example.phase() * PRODUCTS + random.nextInt(PRODUCTS),
                    Weights.LEADS + example.phase())) {
                double expected = finiteDifference(examples, exact, index);
                assertThat((double) gradient.sum[index])
                        .as("weight %d", index)
                        .isCloseTo(expected, within(1e-3 * (1 + Math.abs(expected))));
            }
        }
    }
}

package quiver.lab.internal.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.exact.Rehearsal.Lesson;
import quiver.amazons.internal.forecast.Forecast;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.lab.internal.train.ForecastLessons.Sample;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Workers;

/**
 * Trains the prover's network by fitted value iteration: each round draws new positions, labels them with the network so
 * far, and fits the most recent. The same seed and threads give the same file.
 */
public final class ForecastTrainer {
    private static final int ROUND = 1 << 13;
    private static final int BATCH = 1 << 11;
    private static final int BATCHES_A_ROUND = 16;
    private static final int MOST_REMEMBERED = 1 << 20;
    private static final int ROUNDS_BETWEEN_SAVES = 100;
    private static final float ORDER_RATE = 8;

    private record Label(Board board, int target, Forecast forecast) {}

    private final @Nullable String fen;
    private final SplittableRandom random;
    private final ForecastModel model;
    private final Adam adam;
    private final Label[] recent = new Label[MOST_REMEMBERED];
    private long drawn;
    private int steps;

    /** Goes on from {@code start}, or else from random weights. With a {@code fen}, it learns only what follows that. */
    public ForecastTrainer(@Nullable ForecastNetwork start, @Nullable String fen, long seed) {
        this.fen = fen;
        random = new SplittableRandom(seed);
        model = start == null ? ForecastModel.random(random) : ForecastModel.of(start);
        adam = new Adam(model.gradient.length);
    }

    /**
     * Learns from so many positions, at a rate that falls to nothing, and saves the network now and then. Returns the last
     * round's mean error in the work of a proof, in doublings. A spent budget throws.
     */
    public double train(long positions, double rate, Path output, Budget budget) {
        List<ForecastLessons> sources = Stream.generate(() -> new ForecastLessons(fen, random.split()))
                .limit(budget.threads())
                .toList();
        AtomicFiles.requireWritable(output);
        double error = 0;
        for (int round = 1; drawn < positions; round++) {
            budget.progress().report("positions", drawn, positions);
            float rateNow = (float) (rate * Math.min(1, 1.5 * (positions - drawn) / positions));
            ForecastNetwork network = model.toNetwork();
            List<List<Sample>> shares = new ArrayList<>(Collections.nCopies(sources.size(), List.of()));
            Workers.run(
                    budget,
                    (worker, share) -> shares.set(worker, sources.get(worker).draw(network, ROUND / sources.size())));
            shares.forEach(samples -> remember(samples, rateNow));
            error = fit(rateNow);
            if (round % ROUNDS_BETWEEN_SAVES == 0 || drawn >= positions || budget.isSpent()) {
                model.toNetwork().write(output);
                budget.check();
            }
        }
        return error;
    }

    private void remember(List<Sample> samples, float rate) {
        for (Sample sample : samples) {
            Lesson lesson = sample.lesson();
            recent[(int) (drawn++ % MOST_REMEMBERED)] = new Label(sample.board(), sample.target(), lesson.label());
            // The order matters most to a winner.
            model.learnOrder(lesson.options(), ORDER_RATE * rate * (lesson.label().odds > -1 ? 1 : 0.2f));
        }
    }

    private double fit(float rate) {
        // Labels go stale as the network that made them improves, and fastest at the start.
        long window = Math.min(Math.min(drawn, MOST_REMEMBERED), 4 * ROUND + drawn / 32);
        double error = 0;
        for (int batch = 0; batch < BATCHES_A_ROUND; batch++) {
            for (int i = 0; i < BATCH; i++) {
                Label label = recent[(int) ((drawn - 1 - random.nextLong(window)) % MOST_REMEMBERED)];
                error += model.learn(label.board(), label.target(), label.forecast());
            }
            adam.descend(model.weights, model.gradient, rate, ++steps);
            Arrays.fill(model.gradient, 0);
        }
        return error / BATCHES_A_ROUND / BATCH;
    }
}

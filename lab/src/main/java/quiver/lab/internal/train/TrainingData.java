package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Kernel.LANES;
import static quiver.lab.internal.LabMessages.LAB;

import java.nio.file.Path;
import java.util.List;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.selfplay.GameSamples;
import quiver.lab.internal.selfplay.Samples;
import quiver.support.Budget;

/** Samples to fit, and those of every 32nd game held out. Whole games are held out, since their positions are alike. */
public record TrainingData(Samples fitted, Samples heldOut) {
    private static final int ONE_GAME_IN = 32;
    private static final int FEWEST_SAMPLES = 1000;

    public static TrainingData read(List<Path> files, Budget budget) {
        budget.requireMemory(
                files.stream().mapToLong(file -> file.toFile().length()).sum(), LAB.say("memory.training"));
        TrainingData data = new TrainingData(new Samples(), new Samples());
        for (Path file : files) {
            GameSamples.FILE.read(
                    file,
                    (game, samples) ->
                            (game % ONE_GAME_IN == 0 ? data.heldOut : data.fitted).addAll(new GameSamples(samples)));
        }
        if (data.fitted.size() < FEWEST_SAMPLES || data.heldOut.size() == 0) {
            throw LAB.badInput("few.positions", FEWEST_SAMPLES, data.fitted.size());
        }
        return data;
    }

    /** The mean cross-entropy on held-out positions. Those with an arrow still to shoot are left out. */
    double heldOutLoss(Settings settings) {
        Evaluator evaluator = settings.evaluators().get();
        Batch batch = new Batch();
        float[] labels = new float[LANES];
        float[] logOdds = new float[LANES];
        double sum = 0;
        int count = 0;
        for (int first = 0; first + LANES <= heldOut.size(); first += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                labels[lane] = heldOut.load(first + lane, batch, lane);
            }
            evaluator.evaluate(batch, logOdds);
            for (int lane = 0; lane < LANES; lane++) {
                if (batch.shooter[lane] == Cells.NONE) {
                    double x = logOdds[lane];
                    sum += Math.max(x, 0) - x * labels[lane] + Math.log1p(Math.exp(-Math.abs(x)));
                    count++;
                }
            }
        }
        return sum / Math.max(1, count);
    }
}

package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Network.HIDDEN;
import static quiver.lab.internal.LabMessages.LAB;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.evaluation.Network;
import quiver.lab.internal.job.GameJob;
import quiver.support.Budget;
import quiver.support.internal.BinaryFormat;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Workers;

/** Fits a network by Adam, with a learning rate that falls to nothing. The same seed and threads give the same file. */
public final class NetworkTrainer {
    private static final BinaryFormat CHECKPOINT = new BinaryFormat("training", 1);
    private static final int BATCH = 4096;
    private static final int WARM_UP_STEPS = 50;
    private static final int STEPS_BETWEEN_CHECKPOINTS = 1000;
    /** Shrinks the amazons' rows, some of which are seen too rarely to be trusted. */
    private static final float DECAY = 0.3f;

    /** How long and how fast to train: {@code epochs} counts passes over the data. */
    public record Plan(double epochs, double rate, long seed) {
        /** Checkpoints hold these words, so they must not change. */
        String description() {
            return "Plan[epochs=" + epochs + ", rate=" + rate + ", seed=" + seed + "]";
        }
    }

    private final TrainingData data;
    private final Plan plan;
    private final Whitening whitening;
    private final float[] weights;
    private final Adam adam = new Adam(Weights.SIZE);
    private final String description;
    private int step;

    /** Goes on from {@code start}, or without one from random weights. */
    public NetworkTrainer(TrainingData data, @Nullable Network start, Plan plan) {
        this.data = data;
        this.plan = plan;
        whitening = Whitening.of(data.fitted());
        weights = start == null ? Weights.random(new SplittableRandom(plan.seed())) : Weights.of(start, whitening);
        description = plan.description() + " " + data.fitted().size() + " " + Arrays.hashCode(weights);
    }

    /** Trains, resuming from {@code checkpoint} if it exists, and saves the network. A spent budget throws. */
    public Network train(Path output, Budget budget) {
        Path checkpoint = output.resolveSibling(output.getFileName() + ".checkpoint");
        if (Files.exists(checkpoint)) {
            resume(checkpoint);
        }
        save(checkpoint);
        int steps = (int) Math.ceil(plan.epochs() * data.fitted().size() / BATCH);
        List<Gradient> gradients = Stream.generate(() -> new Gradient(whitening))
                .limit(budget.threads())
                .toList();
        while (step < steps) {
            budget.progress().report("training steps", step, steps);
            Workers.run(budget, (worker, share) -> {
                SplittableRandom random = GameJob.randomFor(plan.seed() + worker * 0x1_0000_0000L, step);
                gradients.get(worker).add(weights, data.fitted(), BATCH / gradients.size(), random);
            });
            step++;
            descend(gradients, (float) (plan.rate() * Math.min(1.0 * step / WARM_UP_STEPS, 1 - (step - 1.0) / steps)));
            boolean spent = budget.isSpent();
            if (spent || step % STEPS_BETWEEN_CHECKPOINTS == 0) {
                save(checkpoint);
            }
            if (spent) {
                budget.check();
            }
        }
        Network network = Weights.toNetwork(weights, whitening);
        network.write(output);
        try {
            Files.delete(checkpoint);
        } catch (IOException e) {
            throw FileErrors.cannot("delete", checkpoint, e);
        }
        return network;
    }

    private void descend(List<Gradient> gradients, float rate) {
        float[] total = gradients.get(0).sum;
        for (Gradient other : gradients.subList(1, gradients.size())) {
            for (int i = 0; i < total.length; i++) {
                total[i] += other.sum[i];
            }
        }
        adam.descend(weights, total, rate, step);
        for (int i = Weights.END_OF_BIASES * HIDDEN; i < Weights.OUTPUTS; i++) {
            weights[i] *= 1 - rate * DECAY;
        }
        gradients.forEach(gradient -> Arrays.fill(gradient.sum, 0));
    }

    private void save(Path checkpoint) {
        CHECKPOINT.write(checkpoint, out -> {
            out.writeUTF(description);
            out.writeInt(step);
            for (float[] array : List.of(weights, adam.meanGradient, adam.meanSquare)) {
                for (float value : array) {
                    out.writeFloat(value);
                }
            }
        });
    }

    private void resume(Path checkpoint) {
        step = CHECKPOINT.read(checkpoint, (in, version) -> {
            if (!in.readUTF().equals(description)) {
                throw LAB.badInput("checkpoint.training", checkpoint);
            }
            int saved = in.readInt();
            for (float[] array : List.of(weights, adam.meanGradient, adam.meanSquare)) {
                for (int i = 0; i < array.length; i++) {
                    array[i] = in.readFloat();
                }
            }
            return saved;
        });
    }
}

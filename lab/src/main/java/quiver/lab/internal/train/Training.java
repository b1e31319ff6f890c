package quiver.lab.internal.train;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.evaluation.Network;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.train.NetworkTrainer.Plan;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;

/** What a fit came to: its loss on held-out positions, and that of the evaluation which it set out to beat. */
public record Training(int positions, int heldOutPositions, double heldOutLoss, double baselineLoss) {
    /**
     * Fits a network, or without a {@code plan} the classic weights, and saves the result. The baseline is the network
     * {@code start}, from which training goes on, or else the classic evaluation.
     */
    public static Training run(
            List<Path> files, @Nullable Path start, @Nullable Plan plan, Path output, Budget budget) {
        Network first = start == null ? null : Network.read(start);
        Settings standard = Settings.standard();
        Settings before = first == null ? standard.with("evaluation", "classic") : standard.with(first);
        TrainingData data = TrainingData.read(files, budget);
        Settings after;
        if (plan == null) {
            after = ClassicFit.fit(data.fitted(), budget);
            AtomicFiles.writeString(output, after.toFile(Parameter.CLASSIC));
        } else {
            after = before.with(new NetworkTrainer(data, first, plan).train(output, budget));
        }
        return new Training(
                data.fitted().size(), data.heldOut().size(), data.heldOutLoss(after), data.heldOutLoss(before));
    }
}

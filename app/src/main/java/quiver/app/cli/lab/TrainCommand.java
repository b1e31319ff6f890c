package quiver.app.cli.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.amazons.internal.evaluation.Network;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.Json;
import quiver.lab.internal.train.ClassicFit;
import quiver.lab.internal.train.NetworkTrainer;
import quiver.lab.internal.train.TrainingData;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Text;

@Command(
        description = "Fit a network, or the classic weights, to positions from selfplay.",
        footer = {"%nExample:", "  quiver amazons train round1.positions --out round1.network"})
public final class TrainCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Positions files.")
    private List<Path> files;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Where to save the result (default: trained.network, or classic.settings).")
    private @Nullable Path output;

    @Option(names = "--from", paramLabel = "FILE", description = "A network to go on from (default: random weights).")
    private @Nullable Path start;

    @Option(names = "--classic", description = "Fit the classic weights, and save them as a settings file.")
    private boolean classic;

    @Option(names = "--epochs", paramLabel = "X", description = "Passes over the positions (default: 2).")
    private double epochs = 2;

    @Option(names = "--rate", paramLabel = "X", description = "The first learning rate (default: 0.005).")
    private double rate = 0.005;

    @Mixin
    private JobOptions job = new JobOptions();

    @Override
    protected int run() {
        if (!(epochs > 0 && epochs <= 1000 && rate > 0 && rate <= 1)) {
            throw new BadInputException("--epochs runs from above 0 to 1000, and --rate from above 0 to 1");
        }
        Budget budget = job.budget(console());
        Network first = start == null ? null : Network.read(start);
        Settings before = first == null
                ? Settings.standard().with("evaluation", "classic")
                : Settings.standard().with(first);
        Path file = output != null ? output : Path.of(classic ? "classic.settings" : "trained.network");
        TrainingData data = TrainingData.read(files, budget);
        Settings after;
        if (classic) {
            after = ClassicFit.fit(data.fitted(), budget);
            AtomicFiles.writeString(file, "evaluation = classic\n" + after.describe(Parameter.CLASSIC));
        } else {
            after = before.with(new NetworkTrainer(data, first, new NetworkTrainer.Plan(epochs, rate, job.seed()))
                    .train(file, budget));
        }
        double baseline = data.heldOutLoss(before.evaluators().get());
        double loss = data.heldOutLoss(after.evaluators().get());
        if (job.json()) {
            console()
                    .printJson(Json.object(
                            "positions",
                            data.fitted().size(),
                            "heldOutPositions",
                            data.heldOut().size(),
                            "heldOutLoss",
                            loss,
                            "baselineLoss",
                            baseline));
        } else {
            out().printf(
                            Locale.ROOT,
                            "Saved %s, fitted to %s positions.%nHeld-out loss %.5f; %s has %.5f.%n",
                            file,
                            Text.grouped(data.fitted().size()),
                            loss,
                            start == null ? "the classic evaluation" : start,
                            baseline);
        }
        return ExitStatus.ANSWERED;
    }
}

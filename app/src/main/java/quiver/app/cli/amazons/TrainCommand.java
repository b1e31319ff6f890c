package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.lab.TrainReport;
import quiver.lab.internal.train.NetworkTrainer;
import quiver.lab.internal.train.Training;

@Command(
        description = "Fit a network, or the classic weights, to positions from selfplay.",
        footer = {"%nExample:", "  quiver amazons train round1.positions --out round1.network"})
final class TrainCommand extends AnswerCommand {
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
            throw AMAZONS.badInput("train.ranges");
        }
        Path file = output != null ? output : Path.of(classic ? "classic.settings" : "trained.network");
        NetworkTrainer.Plan plan = classic ? null : new NetworkTrainer.Plan(epochs, rate, job.seed());
        return answer(new TrainReport(Training.run(files, start, plan, file, job.budget(console())), file, start));
    }
}

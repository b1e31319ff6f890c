package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.lab.TrainReport;
import quiver.lab.internal.train.NetworkTrainer;
import quiver.lab.internal.train.Training;

final class TrainCommand extends AnswerCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*")
    private List<Path> files;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path output;

    @Option(names = "--from", paramLabel = "FILE")
    private @Nullable Path start;

    @Option(names = "--classic")
    private boolean classic;

    @Option(names = "--epochs", paramLabel = "X")
    private double epochs = 2;

    @Option(names = "--rate", paramLabel = "X")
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

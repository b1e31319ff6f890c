package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.cli.ThreadsOption;
import quiver.app.report.lab.TrainProverReport;
import quiver.lab.internal.train.ForecastTrainer;
import quiver.support.Budget;

final class TrainProverCommand extends AnswerCommand {
    @Option(names = "--positions", paramLabel = "N")
    private int positions = 20_000_000;

    @Option(names = "--out", paramLabel = "FILE")
    private Path output = Path.of("trained.forecast");

    @Option(names = "--from", paramLabel = "FILE")
    private @Nullable Path start;

    @Option(names = "--rate", paramLabel = "X")
    private double rate = 0.004;

    @Option(names = "--seed", paramLabel = "N")
    private long seed = 1;

    @Mixin
    private StartOptions board = new StartOptions();

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Override
    protected int run() {
        Ranges.within("--positions", positions, 1, Integer.MAX_VALUE);
        if (!(rate > 0 && rate <= 1)) {
            throw AMAZONS.badInput("train.prover.rate");
        }
        ForecastTrainer trainer = new ForecastTrainer(
                start == null ? null : ForecastNetwork.read(start), board.fenIfGiven(console()), seed);
        Budget budget = threads.applyTo(console().interruptibleBudget());
        return answer(
                new TrainProverReport(positions, Math.pow(2, trainer.train(positions, rate, output, budget)), output));
    }
}

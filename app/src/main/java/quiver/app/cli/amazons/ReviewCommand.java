package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.record.Records;
import quiver.amazons.review.Review;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.report.amazons.ReviewReport;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;

final class ReviewCommand extends AnswerCommand {
    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T")
    private Duration time = Duration.ofMillis(500);

    @Option(names = "--nodes", paramLabel = "N")
    private @Nullable Integer nodes;

    @Option(names = "--sgf", paramLabel = "FILE")
    private @Nullable Path sgf;

    @Option(names = "--plot", paramLabel = "FILE")
    private @Nullable Path plot;

    @Override
    protected int run() {
        GameRecord record = given.record(console());
        if (record.plies().isEmpty()) {
            throw AMAZONS.badInput("review.empty");
        }
        int simulations = nodes == null ? 0 : Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE);
        Budget budget = options.applyTo(console().budget());
        Engine engine = new Engine(options.settings());
        if (nodes == null) {
            engine.warmUp(budget.withTime(time.multipliedBy(record.plies().size())));
        }
        Game game = record.game();
        ReviewReport report = ReviewReport.of(
                nodes == null ? Review.of(game, engine, time, budget) : Review.of(game, engine, simulations, budget));
        console().print(report, json);
        if (sgf != null) {
            AtomicFiles.writeString(
                    sgf, Records.write(report.annotate(record, console().locale()), "sgf"));
        }
        if (plot != null) {
            AtomicFiles.writeString(plot, report.plot(console().locale()));
        }
        return ExitStatus.ANSWERED;
    }
}

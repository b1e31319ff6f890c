package quiver.app.cli.amazons;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Engine;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.record.GameRecord;
import quiver.amazons.internal.record.RecordFormat;
import quiver.amazons.internal.review.Review;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.cli.Subcommand;
import quiver.app.report.Language;
import quiver.app.report.amazons.ReviewReport;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;

@Command(
        description =
                "Analyse every move of a game: the chance of winning, the best move, the loss and wasted squares.",
        footer = {"%nExample:", "  quiver amazons review game.txt --sgf reviewed.sgf --plot game.svg"})
final class ReviewCommand extends Subcommand {
    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T", description = "Time for each position (default: 500ms).")
    private Duration time = Duration.ofMillis(500);

    @Option(names = "--nodes", paramLabel = "N", description = "Simulations for each position, in place of a time.")
    private @Nullable Integer nodes;

    @Option(
            names = "--sgf",
            paramLabel = "FILE",
            description = "Write the game with the review as comments and variations.")
    private @Nullable Path sgf;

    @Option(names = "--plot", paramLabel = "FILE", description = "Plot the chance of winning as SVG.")
    private @Nullable Path plot;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run() {
        Language language = Language.of(console().locale());
        GameRecord record = given.record(console(), language);
        if (record.plies().isEmpty()) {
            throw new BadInputException(language.pick(
                    "there are no moves to review; give a record FILE or --moves", "没有可以复盘的着法；请给出棋谱文件或 --moves"));
        }
        Pace pace = nodes == null
                ? Pace.perMove(time)
                : Pace.ofNodes(Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE));
        Budget budget = options.applyTo(console().budget());
        Engine engine = new Engine(options.settings());
        if (pace.isTimed()) {
            engine.warmUp(budget.withTime(time.multipliedBy(record.plies().size())));
        }
        ReviewReport report =
                new ReviewReport(record, Review.of(record.game(record.plies().size()), engine, pace, budget), language);
        if (json) {
            console().printJson(report.json());
        } else {
            report.print(out());
        }
        if (sgf != null) {
            AtomicFiles.writeString(sgf, RecordFormat.SGF.write(report.annotated(), "UTF-8"));
        }
        if (plot != null) {
            AtomicFiles.writeString(plot, report.plot());
        }
        return ExitStatus.ANSWERED;
    }
}

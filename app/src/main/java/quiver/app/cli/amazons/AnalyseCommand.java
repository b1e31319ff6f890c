package quiver.app.cli.amazons;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Position;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.amazons.AnalysisReport;
import quiver.support.Budget;

final class AnalyseCommand extends AnswerCommand {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(3);

    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T")
    private @Nullable Duration time;

    @Option(names = "--nodes", paramLabel = "N")
    private @Nullable Long nodes;

    @Option(names = "--lines", paramLabel = "K")
    private int lines = 3;

    @Override
    protected int run() {
        Ranges.within("--lines", lines, 1, 100);
        Position position = given.position(console());
        Engine engine = new Engine(options.settings());
        Budget budget = options.applyTo(console().interruptibleBudget());
        if (time != null || nodes == null) {
            budget = budget.withTime(time == null ? DEFAULT_TIME : time);
        }
        Analysis analysis = engine.analyse(position, nodes == null ? Long.MAX_VALUE : nodes, lines, budget);
        return answer(AnalysisReport.of(position, analysis, !json && console().hasColour()));
    }
}

package quiver.app.cli.amazons;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Position;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.amazons.ProofReport;
import quiver.support.Budget;

final class AmazonsSolveCommand extends AnswerCommand {
    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T")
    private @Nullable Duration time;

    @Override
    protected int run() {
        Position position = given.position(console());
        Budget budget = options.applyTo(console().budget(), Long.MAX_VALUE);
        Analysis proof = new Engine(options.settings()).solve(position, time == null ? budget : budget.withTime(time));
        return answer(ProofReport.of(position.sideToMove(), proof));
    }
}

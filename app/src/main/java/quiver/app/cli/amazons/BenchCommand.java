package quiver.app.cli.amazons;

import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.measure.Benchmark;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.amazons.BenchReport;
import quiver.support.Budget;

final class BenchCommand extends AnswerCommand {
    @Option(names = "--time", paramLabel = "T")
    private Duration time = Duration.ofSeconds(2);

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Override
    protected int run() {
        Budget budget = options.applyTo(Budget.standard());
        return answer(new BenchReport(Benchmark.run(options.settings(), time, budget)));
    }
}

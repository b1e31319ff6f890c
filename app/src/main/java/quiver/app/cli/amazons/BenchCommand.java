package quiver.app.cli.amazons;

import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.measure.Benchmark;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.amazons.BenchReport;
import quiver.support.Budget;

@Command(
        description = "Measure the engine's speed, and print its signature.",
        footer = {"%nExample:", "  quiver amazons bench --json"})
final class BenchCommand extends AnswerCommand {
    @Option(
            names = "--time",
            paramLabel = "T",
            description = "Time for each measure, after as long a warm-up (default: 2s).")
    private Duration time = Duration.ofSeconds(2);

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Override
    protected int run() {
        Budget budget = options.applyTo(Budget.standard());
        return answer(new BenchReport(Benchmark.run(options.settings(), time, budget)));
    }
}

package quiver.app.cli.amazons;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.amazons.internal.search.Benchmark;
import quiver.amazons.internal.search.Settings;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.Json;
import quiver.support.Budget;
import quiver.support.internal.Text;

@Command(
        description = "Measure the engine's speed, and print its signature.",
        footer = {"%nExample:", "  quiver amazons bench --json"})
final class BenchCommand extends Subcommand {
    @Option(
            names = "--time",
            paramLabel = "T",
            description = "Time for each measure, after as long a warm-up (default: 2s).")
    private Duration time = Duration.ofSeconds(2);

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run() {
        Budget budget = options.applyTo(Budget.standard());
        Settings settings = Settings.standard().with(options.settings());
        Map<String, Long> evaluations = new LinkedHashMap<>();
        for (String evaluation : List.of("classic", "learned")) {
            evaluations.put(evaluation, Benchmark.evaluationsPerSecond(settings.with("evaluation", evaluation), time));
        }
        Map<String, Long> simulations = new LinkedHashMap<>();
        for (int threads = 1; threads < 2 * budget.threads(); threads *= 2) {
            Budget share = budget.withThreads(Math.min(threads, budget.threads()));
            simulations.put(Integer.toString(share.threads()), Benchmark.simulationsPerSecond(settings, time, share));
        }
        long signature = Benchmark.signature(settings);
        String kernel = Kernel.fastest().name();
        if (json) {
            console()
                    .printJson(Json.object(
                            "evaluationsPerSecond",
                            evaluations,
                            "simulationsPerSecond",
                            simulations,
                            "signature",
                            signature,
                            "kernel",
                            kernel));
        } else {
            evaluations.forEach(
                    (name, rate) -> out().println(name + ": " + Text.grouped(rate) + " evaluations a second"));
            simulations.forEach((threads, rate) ->
                    out().println("threads " + threads + ": " + Text.grouped(rate) + " simulations a second"));
            out().println("signature: " + signature);
            out().println("kernel: " + kernel);
        }
        return ExitStatus.ANSWERED;
    }
}

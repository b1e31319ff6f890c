package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import quiver.amazons.internal.measure.Benchmark;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.internal.Text;

/** The engine's speed, and the signature that tells one build's search from another's. */
public record BenchReport(@Json.Inline Benchmark.Figures figures) implements Report {
    @Override
    public void print(Printer out) {
        figures.evaluationsPerSecond()
                .forEach((name, rate) -> out.line(AMAZONS.say("bench.rate", name, Text.grouped(rate))));
        figures.simulationsPerSecond()
                .forEach((threads, rate) -> out.line(AMAZONS.say("bench.search", threads, Text.grouped(rate))));
        out.line(AMAZONS.say("bench.signature", figures.signature()));
        out.line(AMAZONS.say("bench.kernel", figures.kernel()));
    }
}

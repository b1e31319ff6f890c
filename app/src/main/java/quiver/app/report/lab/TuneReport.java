package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.internal.Svg;

/** How the settings saved in {@code file} did against those that they started from, and each trial's fitness. */
public record TuneReport(
        @Json.Inline ScoreReport score,
        List<Double> fitness,
        @Json.Omit Path file) implements Report {
    private static final int SMOOTHED_OVER = 16;

    @Override
    public void print(Printer out) {
        out.line(AMAZONS.say("tune", file, score.words()));
    }

    public static String plot(List<Double> fitness, Locale locale) {
        Svg svg = new Svg(800, 450);
        Svg.Frame frame = svg.frame(
                AMAZONS.say("tune.plot", SMOOTHED_OVER).in(locale),
                Svg.Axis.ofIntegers(AMAZONS.say("tune.plot.x").in(locale), 0, fitness.size()),
                new Svg.Axis(AMAZONS.say("tune.plot.y").in(locale), 0, 1));
        double[] xs = new double[fitness.size()];
        double[] means = new double[xs.length];
        for (int trial = 0; trial < xs.length; trial++) {
            List<Double> recent = fitness.subList(Math.max(0, trial + 1 - SMOOTHED_OVER), trial + 1);
            xs[trial] = frame.x(trial + 1);
            means[trial] = frame.y(recent.stream().mapToDouble(f -> f).average().orElseThrow());
            svg.circle(xs[trial], frame.y(fitness.get(trial)), 2, Svg.BLUE);
        }
        svg.polyline(xs, means, Svg.RED, 2);
        return svg.toString();
    }
}

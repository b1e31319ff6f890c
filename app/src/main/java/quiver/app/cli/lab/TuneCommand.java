package quiver.app.cli.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.cli.Subcommand;
import quiver.app.cli.amazons.PositionOptions;
import quiver.app.cli.amazons.SettingsOption;
import quiver.app.report.Language;
import quiver.app.report.lab.ScoreReport;
import quiver.lab.internal.match.Score;
import quiver.lab.internal.tune.Annealing;
import quiver.lab.internal.tune.Evolution;
import quiver.lab.internal.tune.Tuning;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Svg;

@Command(
        description = "Tune the classic weights or the search's parameters, by matches against the settings given.",
        footer = {"%nExample:", "  quiver amazons tune --method genetic --size 6 --out tuned.settings --plot tuning.svg"
        })
public final class TuneCommand extends Subcommand {
    private static final int SMOOTHED_OVER = 16;

    private enum Method {
        ANNEALING,
        GENETIC
    }

    @Option(names = "--method", paramLabel = "NAME", description = "annealing (the default) or genetic.")
    private Method method = Method.ANNEALING;

    @Option(
            names = "--parameters",
            paramLabel = "NAME",
            split = ",",
            description = "classic (the default), search, or parameters by name.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--trials", paramLabel = "N", description = "Candidates to try (default: 200).")
    private int trials = 200;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each candidate (default: 16), at 10 nodes unless told otherwise.")
    private int games = 16;

    @Option(
            names = "--final-games",
            paramLabel = "N",
            description = "Games of the fresh match at the end (default: 200).")
    private int finalGames = 200;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "The settings file to write (default: tuned.settings). FILE.checkpoint lets the same command resume.")
    private Path output = Path.of("tuned.settings");

    @Option(names = "--plot", paramLabel = "FILE", description = "Plot the progress as SVG.")
    private @Nullable Path plot;

    @Mixin
    private SettingsOption settings = new SettingsOption();

    @Mixin
    private PaceOptions pace = new PaceOptions();

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private JobOptions job = new JobOptions();

    @Override
    protected int run() {
        List<Parameter> parameters = (names.isEmpty() ? List.of("classic") : names)
                .stream().flatMap(name -> named(name).stream()).distinct().toList();
        List<String> start = new ArrayList<>(settings.assignments());
        if (parameters.stream().anyMatch(Parameter.CLASSIC::contains)) {
            start.add("evaluation=classic");
        }
        Tuning.Plan plan = new Tuning.Plan(
                start,
                parameters,
                position.position(console()),
                pace.orElse(Pace.ofNodes(10)),
                Ranges.within("--trials", trials, 1, 100_000),
                Ranges.within("--games", games, 1, 100_000),
                job.seed());
        Ranges.within("--final-games", finalGames, 1, 100_000);
        Tuning tuning = new Tuning(plan, job.runner(), job.budget(console()));
        Settings tuned = tuning.run(
                method == Method.GENETIC ? new Evolution() : new Annealing(),
                output.resolveSibling(output.getFileName() + ".checkpoint"));
        AtomicFiles.writeString(
                output,
                tuned.isLearned()
                        ? "evaluation = learned\n" + tuned.describe(Parameter.SEARCH)
                        : "evaluation = classic\n" + tuned.describe(Parameter.SEARCH)
                                + tuned.describe(Parameter.CLASSIC));
        if (plot != null) {
            AtomicFiles.writeString(plot, draw(tuning.history()));
        }
        Score score = tuning.confirm(tuned, finalGames);
        if (job.json()) {
            Map<String, @Nullable Object> json = ScoreReport.json(score);
            json.put("fitness", tuning.history());
            console().printJson(json);
        } else {
            out().println("Saved " + output + ". In a fresh match against the start it "
                    + ScoreReport.text(score, Language.EN) + ".");
        }
        return ExitStatus.ANSWERED;
    }

    private static List<Parameter> named(String name) {
        return switch (name) {
            case "classic" -> Parameter.CLASSIC;
            case "search" -> Parameter.SEARCH;
            default -> List.of(Settings.parameter(name));
        };
    }

    private static String draw(List<Double> fitness) {
        Svg svg = new Svg(800, 450);
        Svg.Frame frame = svg.frame(
                "Each trial against the start, and the mean of the last " + SMOOTHED_OVER,
                Svg.Axis.ofIntegers("trial", 0, fitness.size()),
                new Svg.Axis("fitness", 0, 1));
        double[] xs = IntStream.range(0, fitness.size())
                .mapToDouble(trial -> frame.x(trial + 1))
                .toArray();
        double[] means = new double[xs.length];
        for (int trial = 0; trial < xs.length; trial++) {
            svg.circle(xs[trial], frame.y(fitness.get(trial)), 2, Svg.BLUE);
            means[trial] = frame.y(fitness.subList(Math.max(0, trial + 1 - SMOOTHED_OVER), trial + 1).stream()
                    .mapToDouble(f -> f)
                    .average()
                    .orElseThrow());
        }
        svg.polyline(xs, means, Svg.RED, 2);
        return svg.toString();
    }
}

package quiver.app.cli.amazons;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.player.Pace;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.lab.ScoreReport;
import quiver.app.report.lab.TuneReport;
import quiver.lab.internal.match.Score;
import quiver.lab.internal.tune.Annealing;
import quiver.lab.internal.tune.Evolution;
import quiver.lab.internal.tune.Tuning;
import quiver.support.internal.AtomicFiles;

final class TuneCommand extends AnswerCommand {

    private enum Method {
        ANNEALING,
        GENETIC
    }

    @Option(names = "--method", paramLabel = "NAME")
    private Method method = Method.ANNEALING;

    @Option(names = "--parameters", paramLabel = "NAME", split = ",")
    private List<String> names = new ArrayList<>();

    @Option(names = "--trials", paramLabel = "N")
    private int trials = 200;

    @Option(names = "--games", paramLabel = "N")
    private int games = 16;

    @Option(names = "--final-games", paramLabel = "N")
    private int finalGames = 200;

    @Option(names = "--out", paramLabel = "FILE")
    private Path output = Path.of("tuned.settings");

    @Option(names = "--plot", paramLabel = "FILE")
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
        Tuning.Plan plan = new Tuning.Plan(
                settings.assignments(),
                names.isEmpty() ? List.of("classic") : names,
                position.position(console()),
                pace.given().orElse(Pace.ofNodes(10)),
                Ranges.within("--trials", trials, 1, 100_000),
                Ranges.within("--games", games, 1, 100_000),
                job.seed());
        Ranges.within("--final-games", finalGames, 1, 100_000);
        Tuning tuning = new Tuning(plan, job.runner(), job.budget(console()));
        Score score = tuning.run(
                method == Method.GENETIC ? new Evolution() : new Annealing(), output, finalGames, this::draw);
        return answer(new TuneReport(ScoreReport.of(score), tuning.history(), output));
    }

    private void draw(List<Double> fitness) {
        if (plot != null) {
            AtomicFiles.writeString(plot, TuneReport.plot(fitness, console().locale()));
        }
    }
}

package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.amazons.Game;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.player.Players;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.lab.SuiteReport;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.match.Seat;
import quiver.lab.internal.positions.NarrowWins;
import quiver.lab.internal.positions.Suite;

final class SuiteCommand extends AnswerCommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "SEAT")
    private @Nullable String seat;

    @Option(names = "--positions", paramLabel = "FILE")
    private @Nullable String file;

    @Option(names = "--make", paramLabel = "N")
    private @Nullable Integer count;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path output;

    @Mixin
    private PaceOptions pace = new PaceOptions();

    @Mixin
    private StartOptions start = new StartOptions();

    @Mixin
    private JobOptions job = new JobOptions();

    @Override
    protected int run() {
        if (count != null && seat == null && file == null) {
            GameJob candidates = new NarrowWins(Openings.random(start.position(console()), 2, job.seed()));
            return answer(job.prospect(
                    candidates, Ranges.within("--make", count, 1, JobOptions.MOST_GAMES_KEPT), output, console()));
        }
        if (seat == null || count != null || output != null) {
            throw AMAZONS.badInput("suite.usage");
        }
        List<String> seats = List.of(seat);
        List<Game> games = file != null
                ? start.gamesIn(file, console())
                : Suite.bundled(
                        start.isGiven() ? start.position(console()) : Openings.usualStart(List.of(Players.of(seat))));
        Pace chosen = pace.given().orElseGet(() -> Seat.usualPace(seats));
        return answer(SuiteReport.of(seat, Suite.score(seat, chosen, games, job.seed(), job.budget(console()))));
    }
}

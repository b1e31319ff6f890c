package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.amazons.internal.record.RecordFormats;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.lab.TournamentReport;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.match.Seat;
import quiver.lab.internal.match.Tournament;

final class TournamentCommand extends AnswerCommand {
    private static final int MOST_SEATS = 64;

    @Parameters(index = "0..*", arity = "2..*", paramLabel = "SEAT")
    private List<String> seats;

    @Option(names = "--gauntlet")
    private boolean gauntlet;

    @Option(names = "--games", paramLabel = "N")
    private @Nullable Integer games;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path output;

    @Mixin
    private PaceOptions pace = new PaceOptions();

    @Mixin
    private OpeningOptions opening = new OpeningOptions();

    @Mixin
    private StartOptions start = new StartOptions();

    @Mixin
    private JobOptions job = new JobOptions();

    @Override
    protected int run() {
        Ranges.within("SEAT", seats.size(), 2, MOST_SEATS);
        Openings openings = opening.arrange(seats, start, job.seed(), console());
        Tournament tournament = new Tournament(
                List.copyOf(seats), gauntlet, pace.given().orElseGet(() -> Seat.usualPace(seats)), openings);
        int most = JobOptions.MOST_GAMES_KEPT / tournament.pairings().size();
        int count = Ranges.within("--games", games != null ? games : opening.games(openings, 20), 2, most);
        if (count % 2 == 1) {
            throw AMAZONS.badInput("games.even", count);
        }
        List<Tournament.Result> results =
                tournament.play(count / 2, JobOptions.journalOf(output), job.runner(), job.budget(console()));
        if (output != null) {
            RecordFormats.save(results.stream().map(result -> result.match().recordOf(result.game())), output);
        }
        return answer(TournamentReport.of(tournament, results));
    }
}

package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.record.RecordFormats;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.lab.MatchReport;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.match.Seat;
import quiver.lab.internal.match.Sprt;
import quiver.lab.internal.match.Standings;
import quiver.support.internal.Text;

final class MatchCommand extends AnswerCommand {
    private static final int GAMES_FOR_A_TEST = 20_000;

    @Parameters(index = "0", paramLabel = "A")
    private String a;

    @Parameters(index = "1", paramLabel = "B")
    private String b;

    @Option(names = "--games", paramLabel = "N")
    private @Nullable Integer games;

    @Mixin
    private PaceOptions pace = new PaceOptions();

    @Option(names = "--time-b", paramLabel = "T")
    private @Nullable Duration timeOfB;

    @Option(names = "--sprt", paramLabel = "ELO0,ELO1")
    private @Nullable String sprt;

    @Mixin
    private OpeningOptions opening = new OpeningOptions();

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path output;

    @Mixin
    private PositionOptions start = new PositionOptions();

    @Mixin
    private JobOptions job = new JobOptions();

    @Override
    protected int run() {
        Sprt test = sprt == null ? null : parseTest(sprt);
        List<String> seats = List.of(a, b);
        Openings openings = opening.arrange(seats, start, job.seed(), console());
        int usualGames = test == null ? opening.games(openings, 100) : GAMES_FOR_A_TEST;
        int count = Ranges.within("--games", games != null ? games : usualGames, 1, JobOptions.MOST_GAMES_KEPT);
        Pace paceOfA = pace.given().orElseGet(() -> Seat.usualPace(seats));
        Match match = new Match(a, b, paceOfA, timeOfB == null ? paceOfA : Pace.perMove(timeOfB), openings);
        Path journal = JobOptions.journalOf(output);
        Standings standings = Standings.play(match, count, test, journal, job.runner(), job.budget(console()));
        if (output != null) {
            RecordFormats.save(standings.games().stream().map(match::recordOf), output);
        }
        return answer(MatchReport.of(match, standings, test));
    }

    private static Sprt parseTest(String text) {
        Matcher bounds = Pattern.compile("(-?\\d{1,3}(?:\\.\\d+)?), ?(-?\\d{1,3}(?:\\.\\d+)?)")
                .matcher(text);
        if (!bounds.matches() || Double.parseDouble(bounds.group(1)) >= Double.parseDouble(bounds.group(2))) {
            throw AMAZONS.badInput("sprt.bounds", Text.quote(text));
        }
        return new Sprt(Double.parseDouble(bounds.group(1)), Double.parseDouble(bounds.group(2)));
    }
}

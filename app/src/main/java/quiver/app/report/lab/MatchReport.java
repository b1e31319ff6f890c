package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.app.report.amazons.AmazonsWords;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.Score;
import quiver.lab.internal.match.Sprt;
import quiver.lab.internal.match.Standings;
import quiver.support.Message;
import quiver.support.internal.Text;

/** A match's score, and what went wrong in it. */
public record MatchReport(
        @Json.Inline ScoreReport score,
        @Json.Inline GameIncidents incidents,
        Optional<TestResult> sprt,
        @Json.Omit Match match)
        implements Report {
    public record TestResult(
            String verdict,
            double logLikelihoodRatio,
            @Json.Omit Sprt test) {
        Message words() {
            Object outcome = Math.abs(logLikelihoodRatio) >= Sprt.BOUND ? verdict : AMAZONS.say("sprt.undecided");
            String ratio = AmazonsWords.decimal(logLikelihoodRatio, 2);
            return AMAZONS.say("sprt", test.elo0(), test.elo1(), outcome, ratio, AmazonsWords.decimal(Sprt.BOUND, 2));
        }
    }

    public static MatchReport of(Match match, Standings standings, @Nullable Sprt test) {
        GameIncidents incidents = new GameIncidents();
        standings.games().forEach(game -> incidents.add(game.number() + 1, match, game, "A", "B"));
        Score score = standings.score();
        Optional<TestResult> result = Optional.ofNullable(test)
                .map(it -> new TestResult(it.verdict(score), it.logLikelihoodRatio(score), it));
        return new MatchReport(ScoreReport.of(score), incidents, result, match);
    }

    @Override
    public void print(Printer out) {
        out.line(AMAZONS.say("match", Text.printable(match.a()), Text.printable(match.b()), score.words()));
        sprt.ifPresent(result -> out.line(result.words()));
        incidents.print(out);
    }
}

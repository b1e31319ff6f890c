package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Position;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.app.report.amazons.AmazonsWords;
import quiver.lab.internal.match.Incidents;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.PlayedGame;
import quiver.lab.internal.match.Score;
import quiver.lab.internal.match.Sprt;
import quiver.lab.internal.match.Standings;
import quiver.support.Message;
import quiver.support.internal.Text;

/** A match's score, and what went wrong in it. JSON gives a fault or a late move as the journal holds it. */
public record MatchReport(
        @Json.Inline ScoreReport score,
        List<Fault> faults,
        List<String> late,
        Optional<TestResult> sprt,
        @Json.Omit List<Message> lateMoves,
        @Json.Omit Match match)
        implements Report {
    private static final int FAULTS_SHOWN = 10;

    public record Fault(int game, String player, Position fen, String fault) {
        Message words() {
            return AMAZONS.say("match.fault", game, fen, player, Incidents.read(fault));
        }
    }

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
        List<Fault> faults = new ArrayList<>();
        List<Message> late = new ArrayList<>();
        for (PlayedGame game : standings.games()) {
            if (!game.isFinished()) {
                String player = game.wentToA() ? "B" : "A";
                faults.add(new Fault(game.number() + 1, player, game.game().position(), game.fault()));
            }
            for (String move : game.late()) {
                String player = move.startsWith(game.sideOfA().toString()) ? "A" : "B";
                late.add(AMAZONS.say("match.late.move", game.number() + 1, player, Incidents.read(move)));
            }
        }
        Score score = standings.score();
        Optional<TestResult> result = Optional.ofNullable(test)
                .map(it -> new TestResult(it.verdict(score), it.logLikelihoodRatio(score), it));
        List<String> english = late.stream().map(Message::toString).toList();
        return new MatchReport(ScoreReport.of(score), faults, english, result, late, match);
    }

    @Override
    public void print(Printer out) {
        out.line(AMAZONS.say("match", Text.printable(match.a()), Text.printable(match.b()), score.words()));
        sprt.ifPresent(result -> out.line(result.words()));
        List<Message> lines = faults.stream().map(Fault::words).toList();
        printSome(out, AMAZONS.say("match.faults", faults.size()), lines);
        printSome(out, AMAZONS.say("match.late", late.size()), lateMoves);
    }

    private static void printSome(Printer out, Message heading, List<Message> lines) {
        if (!lines.isEmpty()) {
            out.line(lines.size() > FAULTS_SHOWN ? AMAZONS.say("match.some", heading) : heading);
            lines.stream().limit(FAULTS_SHOWN).forEach(line -> out.line("  ", line));
        }
    }
}

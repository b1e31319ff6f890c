package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.lab.internal.match.Incidents;
import quiver.lab.internal.positions.Suite;
import quiver.lab.internal.positions.Suite.Outcome;
import quiver.support.Message;
import quiver.support.internal.Text;

/** In how many won positions a seat kept the win, and what it did in the others. */
public record SuiteReport(
        int positions,
        int kept,
        List<Miss> misses,
        @Json.Omit String seat) implements Report {
    /** {@code moves} lead from the start to the position, whose number counts from 1. */
    public record Miss(
            int position,
            Position fen,
            List<Move> moves,
            Outcome outcome,
            @Nullable Move played,
            Move winning,
            Optional<String> fault) {
        Message words() {
            Object deed = played != null ? played : Incidents.read(fault.orElseThrow());
            return AMAZONS.say("suite." + outcome.name().toLowerCase(Locale.ROOT), position, fen, deed, winning);
        }
    }

    public static SuiteReport of(String seat, List<Suite.Attempt> attempts) {
        List<Miss> misses = new ArrayList<>();
        for (int i = 0; i < attempts.size(); i++) {
            Suite.Attempt attempt = attempts.get(i);
            if (attempt.outcome() != Outcome.KEPT) {
                Game game = attempt.game();
                Optional<String> fault = Optional.of(attempt.fault()).filter(text -> !text.isEmpty());
                misses.add(new Miss(
                        i + 1,
                        game.position(),
                        game.moves(),
                        attempt.outcome(),
                        attempt.played(),
                        attempt.winning(),
                        fault));
            }
        }
        return new SuiteReport(attempts.size(), attempts.size() - misses.size(), misses, seat);
    }

    @Override
    public void print(Printer out) {
        misses.forEach(miss -> out.line(miss.words()));
        out.line(AMAZONS.say("suite", Text.printable(seat), kept, positions));
    }
}

package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.ArrayList;
import java.util.List;
import quiver.amazons.Position;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.lab.internal.match.Incidents;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.PlayedGame;
import quiver.support.Message;

/** What went wrong in a match or a tournament. JSON gives a fault or a late move as the journal holds it. */
public record GameIncidents(
        List<Fault> faults, List<String> late, @Json.Omit List<Message> lateMoves) {
    private static final int SHOWN = 10;

    /** A {@code forfeit} is in the score, as a loss. */
    public record Fault(int game, String player, Position fen, String fault, boolean forfeit) {
        Message words() {
            return AMAZONS.say("match.fault", game, fen, player, Incidents.read(fault));
        }
    }

    GameIncidents() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Adds those of the game that is shown as {@code number}, between players who are shown as {@code a} and {@code b}. */
    void add(int number, Match match, PlayedGame game, String a, String b) {
        if (!game.isFinished()) {
            faults.add(new Fault(
                    number, game.wentToA() ? b : a, game.game().position(), game.fault(), match.counts(game)));
        }
        for (String move : game.late()) {
            String player = move.startsWith(game.sideOfA().toString()) ? a : b;
            Message words = AMAZONS.say("match.late.move", number, player, Incidents.read(move));
            lateMoves.add(words);
            late.add(words.toString());
        }
    }

    void print(Printer out) {
        List<Message> unscored = faultWords(false);
        List<Message> forfeits = faultWords(true);
        printSome(out, AMAZONS.say("match.faults", unscored.size()), unscored);
        printSome(out, AMAZONS.say("match.forfeits", forfeits.size()), forfeits);
        printSome(out, AMAZONS.say("match.late", lateMoves.size()), lateMoves);
    }

    private List<Message> faultWords(boolean forfeits) {
        return faults.stream()
                .filter(fault -> fault.forfeit == forfeits)
                .map(Fault::words)
                .toList();
    }

    private static void printSome(Printer out, Message heading, List<Message> lines) {
        if (!lines.isEmpty()) {
            out.line(lines.size() > SHOWN ? AMAZONS.say("match.some", heading) : heading);
            lines.stream().limit(SHOWN).forEach(line -> out.line("  ", line));
        }
    }
}

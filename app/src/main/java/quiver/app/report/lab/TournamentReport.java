package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.lab.internal.match.Rating;
import quiver.lab.internal.match.Tournament;
import quiver.support.internal.Text;

/** The seats in the order given, and {@code wins[a][b]} of each against each. The words rank them. */
public record TournamentReport(
        List<Standing> seats, List<int[]> wins, @Json.Inline GameIncidents incidents) implements Report {
    /** A seat's Elo above the mean, with its 95% interval. Seats count from 1. */
    public record Standing(int seat, String name, int games, int wins, long elo, long eloLow, long eloHigh) {}

    public static TournamentReport of(Tournament tournament, List<Tournament.Result> results) {
        int[][] wins = tournament.wins(results);
        List<Standing> seats = new ArrayList<>();
        for (Rating rating : Rating.fit(wins)) {
            int seat = seats.size();
            int won = IntStream.of(wins[seat]).sum();
            int lost = Stream.of(wins).mapToInt(row -> row[seat]).sum();
            long elo = Math.round(rating.elo());
            long margin = Math.round(rating.margin());
            seats.add(new Standing(
                    seat + 1, tournament.seats().get(seat), won + lost, won, elo, elo - margin, elo + margin));
        }
        GameIncidents incidents = new GameIncidents();
        for (int i = 0; i < results.size(); i++) {
            Tournament.Result result = results.get(i);
            incidents.add(
                    i + 1,
                    result.match(),
                    result.game(),
                    label(result.pairing().a() + 1),
                    label(result.pairing().b() + 1));
        }
        return new TournamentReport(seats, List.of(wins), incidents);
    }

    private static String label(int seat) {
        return "#" + seat;
    }

    @Override
    public void print(Printer out) {
        List<Standing> ranked = seats.stream()
                .sorted(Comparator.comparingLong(Standing::elo).reversed())
                .toList();
        List<String> heading = new ArrayList<>(
                List.of(out.text(AMAZONS.say("tournament.columns")).split("\\|")));
        ranked.forEach(seat -> heading.add(label(seat.seat)));
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        ranked.forEach(seat -> rows.add(row(seat, ranked)));
        int[] widths = new int[heading.size()];
        rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], Text.width(row.get(i)))));
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int i = 0; i < row.size(); i++) {
                line.add(i == 0 ? Text.alignLeft(row.get(i), widths[i]) : Text.alignRight(row.get(i), widths[i]));
            }
            out.line(line.toString().stripTrailing());
        }
        out.line(AMAZONS.say("tournament.key"));
        incidents.print(out);
    }

    private List<String> row(Standing seat, List<Standing> ranked) {
        List<String> row = new ArrayList<>(List.of(
                label(seat.seat) + " " + Text.printable(seat.name),
                (seat.elo < 0 ? "" : "+") + seat.elo,
                "±" + (seat.eloHigh - seat.elo),
                seat.wins + "/" + seat.games));
        for (Standing other : ranked) {
            int won = wins.get(seat.seat - 1)[other.seat - 1];
            int lost = wins.get(other.seat - 1)[seat.seat - 1];
            row.add(won + lost == 0 ? "." : won + "-" + lost);
        }
        return row;
    }
}

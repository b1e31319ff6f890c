package quiver.lab.internal.match;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.player.Pace;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.job.Journal;
import quiver.lab.internal.job.Runner;
import quiver.support.Budget;

/**
 * A match between every two seats, or in a gauntlet between the first and each other. All play the same openings. Games
 * are numbered a pair from each match in turn, so that a tournament is even wherever it stops, and can be lengthened.
 */
public record Tournament(List<String> seats, boolean gauntlet, Pace pace, Openings openings) implements GameJob {
    public static final Journal FILE = new Journal("tournament");

    /** Two seats by their places in the list. */
    public record Pairing(int a, int b) {}

    /** A game, with its number in its own match. */
    public record Result(Pairing pairing, Match match, PlayedGame game) {}

    public List<Pairing> pairings() {
        List<Pairing> pairings = new ArrayList<>();
        for (int a = 0; a < (gauntlet ? 1 : seats.size()); a++) {
            for (int b = a + 1; b < seats.size(); b++) {
                pairings.add(new Pairing(a, b));
            }
        }
        return pairings;
    }

    /** Plays until each match has so many pairs of games, or the budget is spent. A journal is resumed. */
    public List<Result> play(int pairs, @Nullable Path journal, Runner runner, Budget budget) {
        List<Pairing> pairings = pairings();
        int count = 2 * pairs * pairings.size();
        Map<Integer, Result> results = new TreeMap<>();
        FILE.complete(journal, this, count, runner, Seat.tablesFor(seats, budget), (number, bytes) -> {
            Pairing pairing = pairings.get(number / 2 % pairings.size());
            Match match = new Match(seats.get(pairing.a), seats.get(pairing.b), pace, pace, openings);
            results.put(number, new Result(pairing, match, PlayedGame.decode(numberInMatch(number, pairings), bytes)));
            budget.progress().report("games", results.size(), count);
        });
        return List.copyOf(results.values());
    }

    /** How many games each seat won against each other. */
    public int[][] wins(List<Result> results) {
        int[][] wins = new int[seats.size()][seats.size()];
        for (Result result : results) {
            Score score = result.match.plus(new Score(0, 0), result.game);
            wins[result.pairing.a][result.pairing.b] += score.wins();
            wins[result.pairing.b][result.pairing.a] += score.losses();
        }
        return wins;
    }

    private static int numberInMatch(int number, List<Pairing> pairings) {
        return number / 2 / pairings.size() * 2 + number % 2;
    }

    @Override
    public String description() {
        return (gauntlet ? "gauntlet of " : "round robin of ") + String.join(" | ", seats) + " at " + pace + ", "
                + openings.description();
    }

    @Override
    public Table openTable() {
        List<Pairing> pairings = pairings();
        List<Seat> seated = seats.stream().map(seat -> new Seat(seat, pace)).toList();
        return new Table() {
            @Override
            public byte[] play(int number, Budget budget) {
                Pairing pairing = pairings.get(number / 2 % pairings.size());
                return new Referee(seated.get(pairing.a), seated.get(pairing.b), openings)
                        .play(numberInMatch(number, pairings), budget);
            }

            @Override
            public void close() {
                seated.forEach(Seat::close);
            }
        };
    }
}

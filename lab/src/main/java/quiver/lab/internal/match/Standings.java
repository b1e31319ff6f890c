package quiver.lab.internal.match;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quiver.lab.internal.job.Runner;
import quiver.support.Budget;

/** A match's games so far. */
public final class Standings {
    private final Match match;
    private final @Nullable Sprt test;
    private final TreeMap<Integer, PlayedGame> games = new TreeMap<>();
    private Score total = new Score(0, 0);
    /** The test reads whole pairs in their order, so that quick games cannot bias it. */
    private Score tested = total;

    private int testedGames;
    private volatile boolean decided;

    private Standings(Match match, @Nullable Sprt test) {
        this.match = match;
        this.test = test;
    }

    /** Plays until {@code count} games are done, the test decides or the budget is spent; a journal is resumed. */
    public static Standings play(
            Match match, int count, @Nullable Sprt test, @Nullable Path journal, Runner runner, Budget budget) {
        Standings standings = new Standings(match, test);
        Budget tables = Seat.tablesFor(List.of(match.a(), match.b()), budget).withCancellation(() -> standings.decided);
        PlayedGame.FILE.complete(journal, match, count, runner, tables, (number, bytes) -> {
            standings.add(PlayedGame.decode(number, bytes));
            String activity = "A leads " + standings.total.wins() + "-" + standings.total.losses() + "; games";
            budget.progress().report(activity, standings.games.size(), count);
        });
        return standings;
    }

    private void add(PlayedGame game) {
        games.put(game.number(), game);
        total = match.plus(total, game);
        while (test != null && !decided && games.containsKey(testedGames) && games.containsKey(testedGames + 1)) {
            for (PlayedGame next : games.subMap(testedGames, testedGames + 2).values()) {
                tested = match.plus(tested, next);
            }
            testedGames += 2;
            decided = test.isDecided(tested);
        }
    }

    /** In order. After a test has decided, only the games that it read. */
    public List<PlayedGame> games() {
        return List.copyOf((decided ? games.headMap(testedGames) : games).values());
    }

    public Score score() {
        return decided ? tested : total;
    }
}

package quiver.lab.internal.match;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.player.Players;
import quiver.lab.internal.job.Runner;
import quiver.support.Budget;

/** A match's games so far. A game that ended in a fault is kept, but is in no score. */
public final class Standings {
    private final @Nullable Sprt test;
    private final TreeMap<Integer, PlayedGame> games = new TreeMap<>();
    private Score total = new Score(0, 0);
    /** The test reads whole pairs in their order, so that quick games cannot bias it. */
    private Score tested = total;

    private int testedGames;
    private volatile boolean decided;

    private Standings(@Nullable Sprt test) {
        this.test = test;
    }

    /** Plays until {@code count} games are done, the test decides or the budget is spent; a journal is resumed. */
    public static Standings play(
            Match match, int count, @Nullable Sprt test, @Nullable Path journal, Runner runner, Budget budget) {
        Standings standings = new Standings(test);
        int threadsATable = Math.max(Players.threadsOf(match.a()), Players.threadsOf(match.b()));
        Budget tables = budget.withThreads(Math.max(1, budget.threads() / threadsATable))
                .withCancellation(() -> standings.decided);
        PlayedGame.FILE.complete(journal, match, count, runner, tables, (number, bytes) -> {
            standings.add(PlayedGame.decode(number, bytes));
            String activity = "A leads " + standings.total.wins() + "-" + standings.total.losses() + "; games";
            budget.progress().report(activity, standings.games.size(), count);
        });
        return standings;
    }

    private void add(PlayedGame game) {
        games.put(game.number(), game);
        total = plus(total, game);
        while (test != null && !decided && games.containsKey(testedGames) && games.containsKey(testedGames + 1)) {
            for (PlayedGame next : games.subMap(testedGames, testedGames + 2).values()) {
                tested = plus(tested, next);
            }
            testedGames += 2;
            decided = test.isDecided(tested);
        }
    }

    private static Score plus(Score score, PlayedGame game) {
        int won = game.wentToA() ? 1 : 0;
        return game.isFinished() ? new Score(score.wins() + won, score.losses() + 1 - won) : score;
    }

    /** In order. After a test has decided, only the games that it read. */
    public List<PlayedGame> games() {
        return List.copyOf((decided ? games.headMap(testedGames) : games).values());
    }

    public Score score() {
        return decided ? tested : total;
    }
}

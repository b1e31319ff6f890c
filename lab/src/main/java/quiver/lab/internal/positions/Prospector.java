package quiver.lab.internal.positions;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import quiver.amazons.Game;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.exact.Symmetry;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.job.Runner;
import quiver.lab.internal.match.PlayedGame;
import quiver.support.Budget;

/** Sifts numbered candidates, in parallel, for games that end in different positions. The seed decides the result. */
public final class Prospector {
    /** The search gives up after this many candidates in a row that yield nothing new. */
    private static final int PATIENCE = 2000;

    private final Map<List<Long>, Game> found = new LinkedHashMap<>();
    private final Map<Integer, byte[]> early = new HashMap<>();
    private final int count;
    private int next;
    private int fruitless;
    private volatile boolean finished;

    private Prospector(int count) {
        this.count = count;
    }

    /** What a job's table returns for a candidate. */
    static byte[] encode(Optional<Game> candidate) {
        return candidate
                .map(game -> new PlayedGame(0, game, "", List.of()).encode())
                .orElse(new byte[0]);
    }

    /** Up to {@code count} games: fewer if the budget ends, or no more seem to exist. */
    public static List<Game> find(GameJob candidates, int count, Runner runner, Budget budget) {
        Prospector sieve = new Prospector(count);
        Budget untilFinished = budget.withCancellation(() -> sieve.finished);
        while (!untilFinished.isSpent()) {
            int[] numbers = IntStream.range(sieve.next, sieve.next + PATIENCE).toArray();
            runner.run(candidates, numbers, untilFinished, (number, bytes) -> {
                sieve.take(number, bytes);
                budget.progress().report("positions found", sieve.found.size(), count);
            });
        }
        return List.copyOf(sieve.found.values());
    }

    private void take(int number, byte[] result) {
        early.put(number, result);
        while (!finished && early.containsKey(next)) {
            byte[] bytes = Objects.requireNonNull(early.remove(next++));
            fruitless++;
            if (bytes.length > 0) {
                Game game = PlayedGame.decode(0, bytes).game();
                if (found.putIfAbsent(
                                new Symmetry().key(Board.of(game.position().fen())), game)
                        == null) {
                    fruitless = 0;
                }
            }
            finished = found.size() == count || fruitless == PATIENCE;
        }
    }
}

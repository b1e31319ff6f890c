package quiver.amazons.internal.player;

import java.util.List;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.internal.book.Book;
import quiver.support.Budget;

/** Quiver's own tree search. A node is a simulation. */
final class EnginePlayer implements Player {
    private final Engine engine;
    private final Book book;
    private final int threads;
    private boolean warm;

    EnginePlayer(List<String> settings, Book book, int threads) {
        this.book = book;
        engine = new Engine(settings);
        this.threads = threads;
    }

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        if (pace.isTimed() && !warm) {
            engine.warmUp(budget);
            warm = true;
        }
        engine.newGame(seed);
    }

    @Override
    public Move choose(Game game, Pace pace, Pace opponent, Budget budget) {
        Budget limited = pace.limit(budget.withThreads(threads), game.position());
        return book.choice(game.position())
                .or(() -> engine.analyse(game.position(), pace.nodeLimit(), 1, limited)
                        .best())
                .orElseThrow();
    }
}

package quiver.amazons.internal.player;

import java.time.Duration;
import java.util.SplittableRandom;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.support.Budget;

/** A simple method that keeps nothing between moves, for comparison with the engine. */
final class TextbookPlayer implements Player {
    /** Returns a packed move. */
    @FunctionalInterface
    interface Method {
        int choose(Board board, Budget budget, long nodes, SplittableRandom random);
    }

    private static final Duration WARM_UP = Duration.ofMillis(1500);

    private final Method method;
    private SplittableRandom random = new SplittableRandom(0);
    private boolean warm;

    TextbookPlayer(Method method) {
        this.method = method;
    }

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        if (pace.isTimed() && !warm) {
            // Until the JVM has compiled the evaluation, one move can take over a second.
            Budget practice = budget.withTime(WARM_UP);
            while (!practice.isSpent()) {
                method.choose(Board.of(Position.start()), practice, Long.MAX_VALUE, random);
            }
            warm = true;
        }
        random = new SplittableRandom(seed);
    }

    @Override
    public Move choose(Game game, Pace pace, Budget budget) {
        return Moves.toMove(method.choose(
                Board.of(game.position()), pace.limit(budget, game.position()), pace.nodeLimit(), random));
    }
}

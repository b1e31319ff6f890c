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
abstract class TextbookPlayer implements Player {

    private static final Duration WARM_UP = Duration.ofMillis(1500);

    private SplittableRandom random = new SplittableRandom(0);
    private boolean warm;

    /** Returns a packed move. */
    abstract int choose(Board board, Budget budget, long nodes, SplittableRandom random);

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        if (pace.isTimed() && !warm) {
            // Until the JVM has compiled the evaluation, one move can take over a second.
            Budget practice = budget.withTime(WARM_UP);
            while (!practice.isSpent()) {
                choose(Board.of(Position.start().fen()), practice, Long.MAX_VALUE, random);
            }
            warm = true;
        }
        random = new SplittableRandom(seed);
    }

    @Override
    public Move choose(Game game, Pace pace, Pace opponent, Budget budget) {
        Position position = game.position();
        int move = choose(Board.of(position.fen()), pace.limit(budget, position), pace.nodeLimit(), random);
        return position.parseMove(Moves.text(move));
    }
}

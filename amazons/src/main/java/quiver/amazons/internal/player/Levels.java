package quiver.amazons.internal.player;

import java.util.List;
import java.util.SplittableRandom;
import quiver.amazons.Engine;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.search.Settings;
import quiver.support.Budget;

/** Opponents for people, from level 1, which plays at random, to level 5, which is the engine at full strength. */
public final class Levels {
    public static final int TOP = 5;
    private final Engine engine;
    private final Evaluator evaluator =
            Settings.standard().with("evaluation", "classic").evaluators().get();
    private final SplittableRandom random;

    public Levels(Engine engine, SplittableRandom random) {
        this.engine = engine;
        this.random = random;
    }

    /** The side to move must have a move. */
    public Move choose(Position position, int level, Budget budget) {
        return switch (level) {
            case 1 -> bestOfRandom(position, 1);
            case 2 -> bestOfRandom(position, 10);
            case 3 -> bestOfRandom(position, 150);
            case 4 ->
                engine.analyse(position, 40, 1, budget.withThreads(1)).best().orElseThrow();
            default -> engine.analyse(position, budget).best().orElseThrow();
        };
    }

    private Move bestOfRandom(Position position, int draws) {
        List<Move> moves = position.legalMoves();
        Move best = moves.get(0);
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < draws; i++) {
            Move move = moves.get(random.nextInt(moves.size()));
            float reply = evaluator.evaluate(Board.of(position.play(move).fen()));
            if (reply < least) {
                least = reply;
                best = move;
            }
        }
        return best;
    }
}

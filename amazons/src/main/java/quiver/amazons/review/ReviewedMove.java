package quiver.amazons.review;

import quiver.amazons.Move;
import quiver.amazons.Side;

/** The engine's opinion of one move. Chances are the mover's, from 0 to 1. Immutable, and equal by structure. */
public sealed interface ReviewedMove permits Review.Opinion {
    /** From 1, counting both sides' moves. */
    int number();

    Side mover();

    Move move();

    Move best();

    double chanceBefore();

    double chanceAfter();

    /** Whether the winner after the move is certain. */
    boolean isProved();

    /** The squares of the mover's sealed territory that the move is proved to lose. */
    int wasted();

    default double whiteChanceAfter() {
        return mover() == Side.WHITE ? chanceAfter() : 1 - chanceAfter();
    }

    /** The chance of winning that the move gave away. */
    default double loss() {
        return move().equals(best()) ? 0 : Math.max(0, chanceBefore() - chanceAfter());
    }

    /** Whether it lost a tenth or more. Smaller losses are within the noise of a short search. */
    default boolean isMistake() {
        return loss() >= 0.1;
    }
}

package quiver.amazons.review;

import java.util.List;
import quiver.amazons.Move;
import quiver.amazons.Side;
import quiver.amazons.internal.Structural;

/** The engine's opinion of one move. Chances are the mover's, from 0 to 1. Immutable, and equal by structure. */
public final class ReviewedMove extends Structural {
    /** Smaller losses are within the noise of a short search. */
    private static final double MISTAKE = 0.1;

    record Facts(
            int number, Side mover, Move move, Move best, double before, double after, boolean proved, int wasted) {}

    private final Facts facts;

    ReviewedMove(Facts facts) {
        this.facts = facts;
    }

    /** From 1, counting both sides' moves. */
    public int number() {
        return facts.number;
    }

    public Side mover() {
        return facts.mover;
    }

    public Move move() {
        return facts.move;
    }

    public Move best() {
        return facts.best;
    }

    public double chanceBefore() {
        return facts.before;
    }

    public double chanceAfter() {
        return facts.after;
    }

    public double whiteChanceAfter() {
        return mover() == Side.WHITE ? facts.after : 1 - facts.after;
    }

    /** Whether the winner after the move is certain. */
    public boolean isProved() {
        return facts.proved;
    }

    /** The squares of the mover's sealed territory that the move is proved to lose. */
    public int wasted() {
        return facts.wasted;
    }

    /** The chance of winning that the move gave away. */
    public double loss() {
        return move().equals(best()) ? 0 : Math.max(0, facts.before - facts.after);
    }

    public boolean isMistake() {
        return loss() >= MISTAKE;
    }

    @Override
    protected List<?> parts() {
        return List.of(facts);
    }
}

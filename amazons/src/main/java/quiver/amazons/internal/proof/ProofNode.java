package quiver.amazons.internal.proof;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.Prospect;

/** A position in the top of a proof. Results and costs are its mover's; costs are logarithms of work, to base 2. */
final class ProofNode {
    /** Large forecasts run further too high than small ones, so they are damped. The figure is a guess. */
    private static final double SLOPE = 0.8;

    private static final int FEWEST_SAMPLES = 10;

    final @Nullable ProofNode parent;
    final int move;
    final Board board;
    /** How many of the parent's moves lead here, or to a mirror image. */
    final int twins;

    Answer wins = Answer.OPEN;
    int winningMove = Moves.NONE;
    /** All that was spent here and below. */
    long work;
    /** The part of it that a checkpoint brought. */
    long inherited;

    float toWin;
    float toLose;
    /** The first forecast of {@link #toWin}, with which the work that it took is compared. */
    final float firstToWin;

    /** The engine's log-odds that the mover wins, or NaN. */
    float odds = Float.NaN;
    /** The simulations that they rest on. */
    long evidence;
    /** The work for which the engine last rated the moves here, or 0. */
    long advisedAt;

    /** Whether a close look at the parent's untried moves found this one best. */
    boolean isVetted;

    /** Empty until the node is split, and again once a deep node is settled. */
    List<ProofNode> children = List.of();
    /** The child that was last worked on. */
    @Nullable
    ProofNode favourite;

    ProofNode(Board start) {
        parent = null;
        move = Moves.NONE;
        board = start;
        twins = 1;
        firstToWin = 0;
    }

    ProofNode(ProofNode parent, Prospect prospect, int twins) {
        this.parent = parent;
        this.twins = twins;
        move = prospect.move();
        board = parent.board.after(move);
        toWin = firstToWin = prospect.toWin();
        toLose = prospect.toLose();
    }

    int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    boolean isOpen() {
        return wins == Answer.OPEN;
    }

    /** Whether the result still matters. */
    boolean isNeeded() {
        return isOpen() && (parent == null || parent.isNeeded());
    }

    boolean isHopeful() {
        return isAdvised() ? odds > 0 : toWin <= toLose;
    }

    /** Whether the engine has rated the moves. */
    boolean isAdvised() {
        return advisedAt > 0;
    }

    float cost() {
        return Math.min(toWin, toLose);
    }

    Stream<ProofNode> openChildren() {
        return children.stream().filter(ProofNode::isOpen);
    }

    Optional<ProofNode> openFavourite() {
        return Optional.ofNullable(favourite).filter(ProofNode::isOpen);
    }

    /** The cost of refuting every move that is left. */
    float costOfAll() {
        return (float) (Math.log(openChildren()
                        .mapToDouble(child -> Math.pow(2, child.toWin))
                        .sum())
                / Math.log(2));
    }

    /** Scales the untried moves' costs towards this node's own, which came from a deeper look than they have had. */
    void shareCost() {
        float shift = toLose - costOfAll();
        openChildren().filter(child -> child.work == 0).forEach(child -> child.toWin += shift);
    }

    /**
     * The work still to come, if enough is settled to say. Forecasts are only good for comparing moves, so they are scaled by
     * what the moves so far have really taken. One under way with no estimate of its own counts as half done.
     */
    OptionalDouble workLeft() {
        if (isHopeful()) {
            return openFavourite().map(ProofNode::workLeft).orElse(OptionalDouble.empty());
        }
        if (children.stream().filter(child -> !child.isOpen()).count() < FEWEST_SAMPLES) {
            return OptionalDouble.empty();
        }
        double underWay = 0;
        double taken = 0;
        double foreseen = 0;
        double untried = 0;
        for (ProofNode child : children) {
            double forecast = Math.pow(2, SLOPE * child.firstToWin);
            if (child.isOpen() && child.work == 0) {
                untried += forecast;
            } else {
                double left = child.isOpen() ? child.workLeft().orElse((double) child.work) : 0;
                underWay += left;
                taken += child.work + left;
                foreseen += forecast;
            }
        }
        return OptionalDouble.of(underWay + untried * taken / foreseen);
    }
}

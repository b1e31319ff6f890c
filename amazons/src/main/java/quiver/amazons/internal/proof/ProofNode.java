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

    final @Nullable ProofNode parent;
    final int move;
    final Board board;
    /** How many of the parent's moves lead here, or to a mirror image. */
    final int twins;

    Answer wins = Answer.OPEN;
    int winningMove = Moves.NONE;
    /** All that was spent here and below. */
    long work;

    float toWin;
    float toLose;
    /** The first forecast of {@link #toWin}, with which the work that it took is compared. */
    final float firstToWin;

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
        return toWin <= toLose;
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
     * what the moves that are done or under way have really taken.
     */
    OptionalDouble workLeft() {
        OptionalDouble ofFavourite = openFavourite().map(ProofNode::workLeft).orElse(OptionalDouble.empty());
        if (isHopeful()) {
            return ofFavourite;
        }
        double taken = ofFavourite.orElse(0);
        double foreseen = 0;
        double rest = 0;
        for (ProofNode child : children) {
            if (!child.isOpen() || child.equals(favourite) && ofFavourite.isPresent()) {
                taken += (double) child.work;
                foreseen += Math.pow(2, SLOPE * child.firstToWin);
            } else {
                rest += Math.pow(2, SLOPE * child.firstToWin);
            }
        }
        return foreseen == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(ofFavourite.orElse(0) + rest * taken / foreseen);
    }
}

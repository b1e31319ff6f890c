package quiver.amazons.internal.search;

import java.util.ArrayList;
import java.util.List;
import quiver.amazons.internal.evaluation.ClassicTerm;

/** A number that can be set by name and tuned. Counts are rounded when they are used. */
public record Parameter(String name, double standard, double least, double most) {
    /** How strongly rarely visited steps are preferred. */
    static final Parameter EXPLORATION = new Parameter("exploration", 0.19, 0, 2);

    static final Parameter ARROW_EXPLORATION = new Parameter("arrow-exploration", 0.1, 0, 2);
    /** The share of a node's value that comes from minimax over evaluations; the rest is its mean result. */
    static final Parameter MINIMAX = new Parameter("minimax", 0.21, 0, 1);
    /** A node considers its best {@code width + widening * sqrt(visits)} children. */
    static final Parameter WIDTH = new Parameter("width", 2, 1, 24);

    static final Parameter WIDENING = new Parameter("widening", 0.85, 0, 3);
    static final Parameter ARROW_WIDENING = new Parameter("arrow-widening", 0.27, 0, 3);
    /** Random moves in a playout. Even lengths keep the evaluation's bias towards one side from swinging. */
    static final Parameter PLAYOUT_MOVES = new Parameter("playout-moves", 0, 0, 12);
    /** Visits that a position gets before its steps are evaluated. */
    static final Parameter EXPAND_AFTER = new Parameter("expand-after", 5, 1, 100);
    /** Visits that a step gets before its arrows are. */
    static final Parameter ARROWS_AFTER = new Parameter("arrows-after", 3, 0, 20);
    /** Visits before a node's other moves are evaluated, besides those that the policy favours. */
    static final Parameter COMPLETE_AFTER = new Parameter("complete-after", 105, 0, 1000);
    /** They are evaluated at once if the favoured steps fall so many log-odds short of the position's own evaluation. */
    static final Parameter SURPRISE = new Parameter("surprise", 0.24, -1, 2);
    /** The share of the learned {@link Corrections} that is added to an evaluation. */
    static final Parameter CORRECTION = new Parameter("correction", 1, 0, 2);
    /** Log-odds added to a whole move, so that it compares fairly with one that has been searched. */
    static final Parameter ARROW_BONUS = new Parameter("arrow-bonus", 0.016, -0.3, 0.3);
    /** How much a move that was seldom visited is distrusted when the move to play is chosen. */
    static final Parameter CAUTION = new Parameter("caution", 0.6, 0, 2);

    /** Positions that the provers may visit for each simulation. 0 turns proofs off. */
    public static final Parameter PROOF_NODES = new Parameter("proof-nodes", 3, 0, 100);
    /** Proofs are tried at once where both sides can reach no more than this many squares. Long searches go further. */
    public static final Parameter PROOF_SQUARES = new Parameter("proof-squares", 20, 0, 100);

    /** New ones go last: a checkpoint of tuning names those that there were. */
    public static final List<Parameter> SEARCH = List.of(
            EXPLORATION,
            ARROW_EXPLORATION,
            MINIMAX,
            WIDTH,
            WIDENING,
            ARROW_WIDENING,
            PLAYOUT_MOVES,
            EXPAND_AFTER,
            CAUTION,
            PROOF_NODES,
            PROOF_SQUARES,
            ARROWS_AFTER,
            COMPLETE_AFTER,
            SURPRISE,
            CORRECTION,
            ARROW_BONUS);

    public static final List<Parameter> CLASSIC = classicWeights();

    private static List<Parameter> classicWeights() {
        List<Parameter> weights = new ArrayList<>();
        for (ClassicTerm term : ClassicTerm.values()) {
            for (ClassicTerm.Phase phase : ClassicTerm.Phase.values()) {
                weights.add(new Parameter(term.key(phase), term.defaultWeight(phase), -term.range(), term.range()));
            }
        }
        return List.copyOf(weights);
    }

    public double clamp(double value) {
        return Math.max(least, Math.min(most, value));
    }
}

package quiver.amazons.internal.search;

import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Evaluator;

/** One thread's walks down the tree and back. It allocates nothing. */
final class Simulator {
    private static final int KEPT_STEPS = 24;
    private static final int KEPT_ARROWS = 10;
    /** The most nodes that one simulation adds. */
    static final int GROWTH = KEPT_STEPS + KEPT_ARROWS;

    private static final int DEEPEST = 2 * 100 + 2;

    private final Tree tree;
    private final Expander expander;
    private final Playouts playouts;
    private final Board board = new Board();
    private final int[] path = new int[DEEPEST];
    private final float exploration;
    private final float arrowExploration;
    private final float minimaxShare;
    private final float width;
    private final float widening;
    private final float arrowWidening;
    private final int playoutMoves;
    private final int expandAfter;

    Simulator(Tree tree, Settings settings, Evaluator evaluator, SplittableRandom random) {
        this.tree = tree;
        expander = settings.expander(evaluator);
        playouts = new Playouts(evaluator, random);
        exploration = (float) settings.get(Parameter.EXPLORATION);
        arrowExploration = (float) settings.get(Parameter.ARROW_EXPLORATION);
        minimaxShare = (float) settings.get(Parameter.MINIMAX);
        width = (float) settings.get(Parameter.WIDTH);
        widening = (float) settings.get(Parameter.WIDENING);
        arrowWidening = (float) settings.get(Parameter.ARROW_WIDENING);
        playoutMoves = (int) Math.round(settings.get(Parameter.PLAYOUT_MOVES));
        expandAfter = (int) Math.round(settings.get(Parameter.EXPAND_AFTER));
    }

    /** Runs one simulation from {@code root}. Returns false if another thread's expansion was in the way. */
    boolean simulate(Board root) {
        board.set(root);
        int depth = 0;
        int node = Tree.ROOT;
        boolean grown = false;
        // Counting a visit on the way down steers other threads elsewhere.
        while (true) {
            path[depth] = node;
            tree.addVisits(node, 1);
            boolean isStep = depth % 2 == 1;
            if (tree.firstChild(node) <= Tree.LEAF) {
                boolean ripe = isStep || depth == 0 || !grown && tree.visits(node) > expandAfter && board.canMove();
                if (ripe && tree.claim(node)) {
                    int count = isStep
                            ? expander.rankArrows(board, tree.move(node), KEPT_ARROWS)
                            : expander.rankSteps(board, KEPT_STEPS);
                    tree.expand(node, expander, count);
                    grown = true;
                } else if (isStep || depth == 0) {
                    withdraw(depth);
                    return false;
                } else {
                    backUp(depth, leafValue(node));
                    return true;
                }
            }
            node = select(node, isStep);
            if (isStep) {
                board.shoot(Moves.arrow(tree.move(node)));
            } else {
                board.step(tree.move(node));
            }
            depth++;
        }
    }

    /** A node's worth to the side that made its move. */
    float value(int node) {
        return tree.mean(node) + minimaxShare * (tree.minimax(node) - tree.mean(node));
    }

    private float leafValue(int node) {
        return playoutMoves == 0 ? tree.prior(node) : 1 - playouts.meanValue(board, playoutMoves);
    }

    private int select(int parent, boolean isStep) {
        int first = tree.firstChild(parent);
        int visits = tree.visits(parent);
        float growth = isStep ? arrowWidening : widening;
        int open = Math.min(tree.childCount(parent), (int) (width + growth * (float) Math.sqrt(visits)));
        float expected = isStep ? value(parent) : 1 - value(parent);
        // Values crowd together near 0 and 1, so the bonus shrinks with them.
        float doubt = 4 * expected * (1 - expected) + 0.002f;
        float bonus = (isStep ? arrowExploration : exploration) * doubt * (float) Math.sqrt(roughLog(visits + 1));
        // A step's prior may be on another scale, for want of its arrow: only its gap to the best step counts.
        float unvisitedShift = isStep ? 0 : expected - tree.prior(first);
        int best = first;
        float bestScore = Float.NEGATIVE_INFINITY;
        for (int child = first; child < first + open; child++) {
            int childVisits = tree.visits(child);
            float value = childVisits == 0 ? tree.prior(child) + unvisitedShift : value(child);
            float score = value + bonus / (float) Math.sqrt(childVisits + 1);
            if (score > bestScore && tree.firstChild(child) != Tree.EXPANDING) {
                bestScore = score;
                best = child;
            }
            if (childVisits == 0) {
                break;
            }
        }
        return best;
    }

    /** The natural logarithm within 0.06, and the same on every processor. */
    private static float roughLog(int number) {
        return (Float.floatToRawIntBits((float) number) - Float.floatToRawIntBits(1f)) * (0.6931f / (1 << 23));
    }

    private void backUp(int leafDepth, float leafValue) {
        float value = leafValue;
        boolean minimaxMoved = true;
        for (int depth = leafDepth; depth >= 0; depth--) {
            int node = path[depth];
            boolean isStep = depth % 2 == 1;
            if (depth < leafDepth) {
                value = isStep ? value : 1 - value;
                // Only the last two levels can be new. Above them, siblings are read again only after a change.
                minimaxMoved = (minimaxMoved || depth >= leafDepth - 2) && updateMinimax(node, isStep);
            }
            tree.setMean(node, tree.mean(node) + (value - tree.mean(node)) / Math.max(1, tree.visits(node)));
        }
    }

    /** Returns whether it changed. */
    private boolean updateMinimax(int node, boolean isStep) {
        int first = tree.firstChild(node);
        float best = 0;
        for (int child = first; child < first + tree.childCount(node) && tree.visits(child) > 0; child++) {
            best = Math.max(best, tree.minimax(child));
        }
        float before = tree.minimax(node);
        tree.setMinimax(node, isStep ? best : 1 - best);
        return tree.minimax(node) != before;
    }

    private void withdraw(int deepest) {
        for (int depth = 0; depth <= deepest; depth++) {
            tree.addVisits(path[depth], -1);
        }
    }
}

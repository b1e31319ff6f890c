package quiver.amazons.internal.search;

import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Evaluator;

/** One thread's walks down the tree and back. It allocates nothing. */
final class Simulator {
    /** The most nodes that one simulation adds. */
    static final int GROWTH = Expander.KEPT_STEPS + Expander.KEPT_ARROWS;

    private static final int DEEPEST = 2 * 100 + 2;
    /** A child that was never visited gets this many times the bonus. */
    private static final float NOVELTY = 1.8f;
    /** A choice is made again so many times while its child's visits double. */
    private static final int CHOICES_PER_DOUBLING = 4;

    final Uncertainty uncertainty;
    private final Tree tree;
    private final Expander expander;
    private final Corrections corrections;
    private final Situation situation = new Situation();
    private final Playouts playouts;
    private final Board board = new Board();
    private final int[] path = new int[DEEPEST];
    private final float minimaxShare;
    private final float width;
    private final float widening;
    private final float arrowWidening;
    private final int playoutMoves;
    private final int expandAfter;
    private final int arrowsAfter;
    private final int completeAfter;
    private int emptyAtRoot;

    Simulator(Tree tree, Settings settings, Evaluator evaluator, Policy policy, SplittableRandom random) {
        this.tree = tree;
        uncertainty = new Uncertainty(settings);
        corrections = new Corrections((float) settings.get(Parameter.CORRECTION), uncertainty);
        expander = new Expander(tree, evaluator, policy, corrections);
        playouts = new Playouts(evaluator, random);
        minimaxShare = (float) settings.get(Parameter.MINIMAX);
        width = (float) settings.get(Parameter.WIDTH);
        widening = (float) settings.get(Parameter.WIDENING);
        arrowWidening = (float) settings.get(Parameter.ARROW_WIDENING);
        playoutMoves = (int) Math.round(settings.get(Parameter.PLAYOUT_MOVES));
        expandAfter = (int) Math.round(settings.get(Parameter.EXPAND_AFTER));
        // Neither the classic evaluation nor a playout can rate a step without its arrow.
        arrowsAfter =
                settings.isLearned() && playoutMoves == 0 ? (int) Math.round(settings.get(Parameter.ARROWS_AFTER)) : 0;
        completeAfter = (int) Math.round(settings.get(Parameter.COMPLETE_AFTER));
    }

    /** Runs one simulation from {@code root}. Returns false if another thread's expansion was in the way. */
    boolean simulate(Board root) {
        board.set(root);
        emptyAtRoot = root.emptyCount();
        int depth = 0;
        int node = Tree.ROOT;
        boolean grown = false;
        // Counting a visit on the way down steers other threads elsewhere.
        while (true) {
            path[depth] = node;
            tree.addVisits(node, 1);
            boolean isStep = depth % 2 == 1;
            if (tree.firstChild(node) <= Tree.LEAF) {
                boolean ripe = tree.visits(node) > visitsAsLeaf(depth) && (isStep || !grown && board.canMove());
                if (!ripe && visitsAsLeaf(depth) > 0) {
                    backUp(depth, leafValue(node));
                    return true;
                }
                if (!tree.claim(node)) {
                    withdraw(depth);
                    return false;
                }
                expand(node, depth);
                grown = true;
            } else if (tree.spare(node) > 0 && (depth == 0 || tree.visits(node) > completeAfter)) {
                expander.complete(node, board, situationAt(depth));
            }
            node = choose(node, isStep);
            if (isStep) {
                board.shoot(Moves.arrow(tree.move(node)));
            } else {
                board.step(tree.move(node));
            }
            depth++;
        }
    }

    /** Gives a step of the root its arrows, if it has none, but no visit. */
    void expandStep(Board root, int step) {
        if (tree.claim(step)) {
            board.set(root).step(tree.move(step));
            emptyAtRoot = root.emptyCount();
            path[1] = step;
            expand(step, 1);
        }
    }

    /** The root and its steps cannot wait, since there must be a move to play. */
    private int visitsAsLeaf(int depth) {
        return depth <= 1 ? 0 : depth % 2 == 1 ? arrowsAfter : expandAfter;
    }

    private Situation situationAt(int depth) {
        int position = depth & ~1;
        return situation.set(
                emptyAtRoot - depth / 2,
                position >= 2 ? tree.move(path[position - 2]) : Moves.NONE,
                tree.move(path[position]),
                depth == position ? Moves.NONE : tree.move(path[depth]));
    }

    private void expand(int node, int depth) {
        expander.expand(node, board, situationAt(depth));
        // Where the best step falls well short of what the position promised, the policy may have missed one.
        if (depth % 2 == 0
                && -Odds.logOddsOf(tree.prior(node)) - Odds.logOddsOf(tree.prior(tree.firstChild(node)))
                        > uncertainty.surprise()) {
            expander.complete(node, board, situation);
        }
    }

    /** A node's worth to the side that made its move. */
    float value(int node) {
        return tree.mean(node) + minimaxShare * (tree.minimax(node) - tree.mean(node));
    }

    private float leafValue(int node) {
        return playoutMoves == 0 ? tree.prior(node) : 1 - playouts.meanValue(board, playoutMoves);
    }

    /** Comparing the children is dear and seldom changes the choice, so one stands until its visits have grown by a share. */
    private int choose(int parent, boolean isStep) {
        int last = tree.lastChoice(parent);
        int visits = tree.visits(last);
        int stride = Math.max(1, Integer.highestOneBit(visits) / CHOICES_PER_DOUBLING);
        if ((visits & (stride - 1)) != 0) {
            return last;
        }
        int child = select(parent, isStep);
        tree.setLastChoice(parent, child);
        return child;
    }

    private int select(int parent, boolean isStep) {
        int first = tree.firstChild(parent);
        int visits = tree.visits(parent);
        float growth = isStep ? arrowWidening : widening;
        int open = (int) (width + growth * (float) Math.sqrt(visits));
        float expected = isStep ? value(parent) : 1 - value(parent);
        // Values crowd together near 0 and 1, so the bonus shrinks with them.
        float doubt = 4 * expected * (1 - expected) + 0.002f;
        float bonus = uncertainty.exploration(isStep) * doubt * (float) Math.sqrt(Odds.roughLog(visits + 1));
        // A step's prior may be on another scale, for want of its arrow: only its gap to the best step counts.
        float unvisitedShift = isStep ? 0 : expected - tree.prior(first);
        int best = first;
        float bestScore = Float.NEGATIVE_INFINITY;
        int fresh = -1;
        for (int child = first, end = first + tree.childCount(parent); child < end; child++) {
            int childVisits = tree.visits(child);
            if (childVisits == 0) {
                fresh = fresh < 0 || tree.prior(child) > tree.prior(fresh) ? child : fresh;
            } else {
                open--;
                float score = value(child) + bonus / (float) Math.sqrt(childVisits + 1);
                if (score > bestScore && tree.firstChild(child) != Tree.EXPANDING) {
                    bestScore = score;
                    best = child;
                }
            }
        }
        // Children that came late may be better than the first ones, and then they need not wait.
        boolean admitted = fresh >= 0 && (open > 0 || tree.prior(fresh) > tree.prior(first + 1));
        return admitted && tree.prior(fresh) + unvisitedShift + NOVELTY * bonus > bestScore ? fresh : best;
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
            int searches = tree.visits(node) - visitsAsLeaf(depth);
            if (depth > 0 && depth < leafDepth && searches >= 2 && Integer.bitCount(searches) == 1) {
                correct(node, depth);
            }
        }
    }

    /** Tells the corrections what the search below a node has made of its move. */
    private void correct(int node, int depth) {
        float sum = 0;
        int visits = 0;
        for (int child = tree.firstChild(node), end = child + tree.childCount(node); child < end; child++) {
            int childVisits = tree.visits(child);
            sum += childVisits * tree.mean(child);
            visits += childVisits;
        }
        double searched = (depth % 2 == 1 ? 1 : -1) * Odds.logOddsOf(sum / Math.max(1, visits));
        corrections.lookAt(situationAt(depth - 1));
        corrections.learn(
                tree.move(node), (float) (searched - Odds.logOddsOf(tree.prior(node))) + tree.correction(node));
    }

    /** Returns whether it changed. */
    private boolean updateMinimax(int node, boolean isStep) {
        int first = tree.firstChild(node);
        float best = 0;
        for (int child = first, end = first + tree.childCount(node); child < end; child++) {
            best = tree.visits(child) > 0 && tree.minimax(child) > best ? tree.minimax(child) : best;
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

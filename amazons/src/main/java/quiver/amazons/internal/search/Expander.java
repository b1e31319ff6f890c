package quiver.amazons.internal.search;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Evaluator;

/**
 * Gives nodes their children. Evaluation is dear, so a node starts with the one batch of moves that the {@link Policy} and
 * the {@link MoveHistory} favour, and the others are evaluated only if it comes to matter. One thread's; it allocates nothing.
 */
final class Expander {
    static final int KEPT_STEPS = 24;
    static final int KEPT_ARROWS = 10;

    private static final int FIRST_ARROWS = 3;
    private static final float RATE = 0.52f;

    private final Tree tree;
    private final Ranker ranker;
    private final Policy policy;
    private final Corrections corrections;
    private final Traits traits = new Traits();
    private final MoveHistory merits = new MoveHistory();
    private final float[] guesses = new float[Board.MOST_STEPS];

    Expander(Tree tree, Evaluator evaluator, Policy policy, Corrections corrections) {
        this.tree = tree;
        this.policy = policy;
        this.corrections = corrections;
        ranker = new Ranker(evaluator);
    }

    /** For a leaf that this thread has claimed. The board is the node's. */
    void expand(int node, Board board, Situation situation) {
        int legal = guess(board, situation);
        int places = Math.min(legal, situation.choosesArrow() ? KEPT_ARROWS : KEPT_STEPS);
        boolean whole = legal <= LANES || node == Tree.ROOT;
        int tried = whole ? legal : ranker.keepBest(guesses, 0, legal, LANES);
        int count = rank(board, situation, 0, tried, whole ? places : situation.choosesArrow() ? FIRST_ARROWS : LANES);
        int first = tree.allocate(places);
        write(first, count);
        tree.attach(node, first, count, places - count);
    }

    /** Fills a node's spare places with the best of the moves that it lacks, unless another thread is doing so. */
    void complete(int node, Board board, Situation situation) {
        int spare = tree.claimSpare(node);
        if (spare == 0) {
            return;
        }
        int legal = guess(board, situation);
        int first = tree.firstChild(node);
        int known = tree.childCount(node);
        for (int i = 0; i < known; i++) {
            bringTo(i, tree.move(first + i));
            ranker.scores[i] = (float) Odds.logOddsOf(tree.prior(first + i));
        }
        write(first + known, rank(board, situation, known, legal, spare));
        tree.attach(node, first, known + spare, 0);
    }

    private int guess(Board board, Situation situation) {
        int count = ranker.list(board, situation.step);
        traits.lookAt(board, situation.choosesArrow());
        merits.lookAt(situation);
        for (int i = 0; i < count; i++) {
            guesses[i] = policy.guess(traits.of(ranker.moves[i])) + merits.get(ranker.moves[i]);
        }
        return count;
    }

    private void bringTo(int place, int move) {
        int at = place;
        while (ranker.moves[at] != move) {
            at++;
        }
        float guess = guesses[at];
        ranker.moves[at] = ranker.moves[place];
        guesses[at] = guesses[place];
        ranker.moves[place] = move;
        guesses[place] = guess;
    }

    /** Scores the moves after the {@code known} ones, learns from all, and keeps the best of the new. */
    private int rank(Board board, Situation situation, int known, int end, int most) {
        ranker.evaluate(board, situation.step, known, end);
        corrections.lookAt(situation);
        for (int i = known; i < end; i++) {
            ranker.scores[i] += corrections.of(ranker.moves[i]);
        }
        learn(end);
        return ranker.keepBest(ranker.scores, known, end, most);
    }

    private void learn(int count) {
        float best = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            best = ranker.scores[i] > best ? ranker.scores[i] : best;
        }
        float meanError = 0;
        for (int i = 0; i < count; i++) {
            meanError += Policy.merit(best - ranker.scores[i]) - guesses[i];
        }
        meanError /= count;
        for (int i = 0; i < count; i++) {
            merits.learn(ranker.moves[i], RATE * (Policy.merit(best - ranker.scores[i]) - guesses[i] - meanError));
        }
    }

    private void write(int first, int count) {
        for (int i = 0; i < count; i++) {
            tree.initialise(
                    first + i, ranker.moves[i], Odds.valueOf(ranker.scores[i]), corrections.of(ranker.moves[i]));
        }
    }
}

package quiver.amazons.internal.proof;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.exact.Symmetry;
import quiver.amazons.internal.search.Candidate;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.TreeSearch;
import quiver.support.Budget;
import quiver.support.Progress;

/**
 * Asks the engine's search which moves of a large position win. Forecasts tell small proofs from large ones, but in a close
 * position they overlook the one move that wins, and each of the others takes minutes to see through.
 */
final class Adviser {
    /** A simulation takes about as long as so much of the prover's work. */
    private static final int WORK_A_SIMULATION = 60;

    /** Below this the forecasts do better alone: the surest win is seldom the one with the smallest proof. */
    private static final long LEAST_WORK = 1 << 26;

    private static final float SHARE = 0.125f;
    private static final float LONGEST = 1 << 26;
    /** The engine is asked again when a position's work has grown so many times. */
    private static final int GROWTH = 3;

    private static final int MOST_MOVES = 24;
    private static final long MOST_BYTES = 1L << 29;
    /** A shallow look flatters a move: by these log-odds, over the fourth root of its visits. */
    private static final float FLATTERY = 1.5f;
    /** The doublings of work that a move is marked down by, for each nat of surprise if it won. */
    private static final float TRUST = 12;
    /** And at most so many for the log-odds that it lies behind the best. */
    private static final float WIDEST_GAP = 0.5f;

    private final Settings settings;
    private final Symmetry symmetry = new Symmetry();
    /** Small proofs never ask, and need not wait for the engine's network. */
    private @Nullable TreeSearch search;

    Adviser(Settings settings) {
        this.settings = settings;
    }

    /** What the engine's doubt adds to the cost of proving that the move to {@code child} wins. */
    static float doubt(ProofNode node, ProofNode child) {
        return node.isAdvised()
                ? TRUST * (float) Math.log1p(Math.exp(child.odds)) + Math.min(WIDEST_GAP, node.odds + child.odds)
                : 0;
    }

    /** The simulations that a position gets for so much work. */
    static long simulationsFor(long work) {
        return (long) Math.min(LONGEST, SHARE * (float) work) / WORK_A_SIMULATION + 1;
    }

    /**
     * If advice is due, gives odds to each child that has none from a deeper search. Returns the work that this took. A likely
     * loser must try every move anyway, and asks only once.
     */
    long advise(ProofNode node, Budget budget) {
        // Work from a checkpoint does not count, or a run of short runs would only ever ask.
        long size = node.work - node.inherited;
        boolean isDue = node.isAdvised() ? node.isHopeful() && size >= GROWTH * node.advisedAt : size >= LEAST_WORK;
        if (!isDue || budget.isSpent()) {
            return 0;
        }
        TreeSearch engine = search == null ? new TreeSearch(settings, 0) : search;
        search = engine;
        engine.moveTo(node.board);
        long bytes = Math.max(1, Math.min(MOST_BYTES, budget.memoryBytes() / 8));
        long simulations = engine.run(budget.withMemory(bytes).withProgress(Progress.NONE), simulationsFor(size));
        rate(node, engine.candidates(MOST_MOVES));
        node.advisedAt = size;
        node.evidence = Math.max(node.evidence, simulations);
        return simulations * WORK_A_SIMULATION;
    }

    private void rate(ProofNode node, List<Candidate> candidates) {
        // The tree keeps one of each pair of mirrored moves, and the engine may have searched the other.
        Map<List<Long>, Candidate> byResult = new HashMap<>();
        float worst = Float.MAX_VALUE;
        for (Candidate candidate : candidates) {
            byResult.merge(
                    symmetry.key(node.board.after(candidate.move())),
                    candidate,
                    (one, other) -> one.visits() >= other.visits() ? one : other);
            worst = Math.min(worst, trusted(candidate));
        }
        for (ProofNode child : node.children) {
            Candidate candidate = byResult.get(symmetry.key(child.board));
            long visits = candidate == null ? 0 : candidate.visits();
            if (visits >= child.evidence) {
                child.evidence = visits;
                child.odds = -(candidate == null ? worst : trusted(candidate));
            }
        }
    }

    private static float trusted(Candidate candidate) {
        return (float) (candidate.logOdds() - FLATTERY / Math.pow(candidate.visits() + 1, 0.25));
    }
}

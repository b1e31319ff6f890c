package quiver.amazons.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import quiver.amazons.internal.board.Board;
import quiver.support.Budget;
import quiver.support.internal.Workers;

/** Monte Carlo tree search on any number of threads. It keeps its tree from one call to the next. */
public final class TreeSearch {

    private static final int BETWEEN_COUNTS = 16;

    private final Settings settings;
    private final Policy policy;
    final Tree tree = new Tree();
    private final Board root = new Board();
    private final List<Simulator> simulators = new ArrayList<>();
    private Settings suited;
    private SplittableRandom seeds;

    public TreeSearch(Settings settings, long seed) {
        this.settings = settings;
        suited = settings;
        policy = Objects.requireNonNullElseGet(settings.policy(), Policy::bundled);
        seeds = new SplittableRandom(seed);
        tree.clear();
    }

    /** Forgets everything, so that what follows on one thread depends on {@code seed} alone. */
    public void reset(long seed) {
        seeds = new SplittableRandom(seed);
        simulators.clear();
        tree.clear();
    }

    /** Makes {@code board} the root, keeping the subtree if it is the root or lies one or two moves below. */
    public void moveTo(Board board) {
        Settings wanted = settings.suiting(board);
        if (!wanted.equals(suited)) {
            suited = wanted;
            simulators.clear();
            tree.clear();
        }
        int distance = root.emptyCount() - board.emptyCount();
        int node = distance >= 0 && distance <= 2 ? find(Tree.ROOT, board, distance) : -1;
        if (node < 0) {
            tree.clear();
        } else if (node != Tree.ROOT) {
            tree.compact(node, 0);
        }
        root.set(board);
    }

    /**
     * Searches until the budget or {@code limit} simulations are spent, and returns how many were run. There is always
     * at least one, so that there is a move. The root's side must be able to move.
     */
    public long run(Budget budget, long limit) {
        while (simulators.size() < budget.threads()) {
            simulators.add(new Simulator(tree, settings, suited.evaluators().get(), policy, seeds.split()));
        }
        int reserve = Simulator.GROWTH * (budget.threads() + 1);
        tree.makeRoom(Simulator.GROWTH, budget.memoryBytes());
        simulators.get(0).simulate(root);
        AtomicLong done = new AtomicLong(1);
        while (done.get() < limit && !budget.isSpent()) {
            // Copying the tree takes up to two nanoseconds a byte, and must not make the move late.
            if (tree.room() < 2 * reserve && budget.remainingNanos() < 2 * tree.bytes()) {
                break;
            }
            tree.makeRoom(2 * reserve, budget.memoryBytes());
            Workers.run(budget, (worker, share) -> work(simulators.get(worker), share, done, limit, reserve));
        }
        return done.get();
    }

    private void work(Simulator simulator, Budget budget, AtomicLong done, long limit, int reserve) {
        int count;
        do {
            long quota = Math.min(BETWEEN_COUNTS, limit - done.get());
            count = 0;
            while (count < quota && tree.room() >= reserve && !budget.isSpent()) {
                count += simulator.simulate(root) ? 1 : 0;
            }
            budget.progress().report("simulations", done.addAndGet(count), 0);
        } while (count == BETWEEN_COUNTS);
    }

    /** Gives arrows to the root's first steps. A search that is sure of one step has too few lines to show without. */
    public void expandSteps(int count, Budget budget) {
        for (int i = 0; i < Math.min(count, tree.childCount(Tree.ROOT)); i++) {
            tree.makeRoom(Simulator.GROWTH, budget.memoryBytes());
            simulators.get(0).expandStep(root, tree.firstChild(Tree.ROOT) + i);
        }
    }

    /** Up to {@code most} lines, best first. */
    public List<Candidate> candidates(int most) {
        List<Integer> moves = new ArrayList<>();
        for (int step : children(Tree.ROOT)) {
            for (int move : children(step)) {
                moves.add(move);
            }
        }
        int best = bestChild(bestChild(Tree.ROOT));
        moves.sort(Comparator.comparingDouble(move -> move == best ? Double.NEGATIVE_INFINITY : -trusted(move)));
        return moves.stream().limit(most).map(this::candidate).toList();
    }

    public Candidate best() {
        return candidate(bestChild(bestChild(Tree.ROOT)));
    }

    private Candidate candidate(int first) {
        IntStream.Builder line = IntStream.builder();
        for (int node = first; node >= 0; node = bestChild(bestChild(node))) {
            line.add(tree.move(node));
        }
        return new Candidate(
                line.build().toArray(), Odds.logOddsOf(simulators.get(0).value(first)), tree.visits(first));
    }

    /** The visited child to play, or -1 if there is none. */
    private int bestChild(int node) {
        int best = -1;
        for (int i = 0; node >= 0 && i < tree.childCount(node); i++) {
            int child = tree.firstChild(node) + i;
            boolean playable = tree.visits(child) > 0 && (node != Tree.ROOT || tree.childCount(child) > 0);
            if (playable && (best < 0 || trusted(child) > trusted(best))) {
                best = child;
            }
        }
        return best;
    }

    private double trusted(int node) {
        float value = simulators.get(0).value(node);
        float caution = simulators.get(0).uncertainty.caution();
        return value - caution * 4 * value * (1 - value) / Math.sqrt(tree.visits(node) + 1);
    }

    private int[] children(int node) {
        int first = tree.firstChild(node);
        return IntStream.range(first, first + tree.childCount(node)).toArray();
    }

    private int find(int node, Board wanted, int distance) {
        if (distance == 0) {
            return Board.compare(root, wanted) == 0 ? node : -1;
        }
        for (int step : children(node)) {
            for (int child : children(step)) {
                root.play(tree.move(child));
                boolean onTheWay = root.opponentLow == (distance == 1 ? wanted.opponentLow : wanted.moverLow);
                int found = onTheWay ? find(child, wanted, distance - 1) : -1;
                root.undo(tree.move(child));
                if (found >= 0) {
                    return found;
                }
            }
        }
        return -1;
    }
}

package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.Prover.NO;
import static quiver.amazons.internal.exact.Prover.OPEN;
import static quiver.amazons.internal.exact.Prover.YES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.support.internal.Workers;

/** Proves margins, as {@link Prover} defines them, on all of a budget's threads. It remembers what it has proved. */
public final class Solver {
    private static final int BUSY_SLOTS = 1 << 12;
    private static final long LONGEST_SLICE = 1 << 21;
    /** Smaller proofs end before another thread could start. */
    private static final long ALONE_FOR = 2000;

    /** One of {@link Prover}'s answers, and with YES a move that reaches the target, unless only a free move does. */
    record Attempt(int answer, int move) {}

    private final Supplier<Evaluator> evaluators;
    private final BoundsTable table = new BoundsTable();
    private final Territories territories = new Territories(table);
    private final long[] busy = new long[BUSY_SLOTS];
    private final List<Prover> provers = new ArrayList<>();
    private long nodes;
    private long nodeLimit = Long.MAX_VALUE;

    public Solver(Supplier<Evaluator> evaluators) {
        this.evaluators = evaluators;
        provers.add(new Prover(table, busy, evaluators.get()));
    }

    public void clear() {
        table.clear();
        provers.forEach(Prover::clear);
    }

    public long bytes() {
        return table.bytes();
    }

    /** The positions visited so far. */
    public long nodes() {
        return nodes;
    }

    /** Lets all later calls together visit about so many more positions. */
    public void allowNodes(long more) {
        nodeLimit = nodes + Math.min(more, Long.MAX_VALUE - nodes);
    }

    long nodesLeft() {
        return nodeLimit - nodes;
    }

    Territories territories() {
        return territories;
    }

    /** Looks among all the {@code moves}, in their order, for one that keeps the margin at {@code target} or more. */
    Attempt reach(Board board, int[] moves, int target, Budget budget) {
        Board next = new Board();
        int known = lookUp(board, target);
        // A proof from an earlier search must not be lost for want of time, so its move is looked for first.
        for (int i = 0; known == YES && i < moves.length; i++) {
            next.set(board).play(moves[i]);
            if (lookUp(next, 2 - target) == NO) {
                return new Attempt(YES, moves[i]);
            }
        }
        for (int i = 0; known != NO && i < moves.length; i++) {
            next.set(board).play(moves[i]);
            int reply = isOut(budget)
                    ? OPEN
                    : prove(
                            next,
                            2 - target,
                            "move " + (i + 1) + " of " + Text.grouped(moves.length) + ", positions",
                            budget);
            if (reply != YES) {
                return new Attempt(-reply, reply == NO ? moves[i] : Moves.NONE);
            }
        }
        return new Attempt(known == NO || target > 0 ? NO : prove(board, target, "positions", budget), Moves.NONE);
    }

    private int lookUp(Board board, int target) {
        return provers.get(0).lookUp(board, target);
    }

    private int prove(Board board, int target, String activity, Budget budget) {
        int answer = slice(board, target, budget.withThreads(1), ALONE_FOR);
        while (answer == OPEN && !isOut(budget)) {
            budget.progress().report(activity, nodes, 0);
            table.growIfCrowded(budget);
            answer = slice(board, target, budget, Math.min(LONGEST_SLICE, table.capacity()));
        }
        return answer;
    }

    /** Each slice starts from the top again; the table leads it back to where the last one stopped. */
    private int slice(Board board, int target, Budget budget, long length) {
        while (provers.size() < budget.threads()) {
            provers.add(new Prover(table, busy, evaluators.get()));
        }
        long allowed = budget.isSpent() ? 0 : Math.min(length, (nodeLimit - nodes) / budget.threads());
        AtomicInteger answer = new AtomicInteger(OPEN);
        Workers.run(budget.withCancellation(() -> answer.get() != OPEN), (worker, share) -> {
            provers.get(worker).allow(share, allowed);
            answer.compareAndSet(OPEN, provers.get(worker).reaches(board, target));
        });
        nodes += provers.stream()
                .limit(budget.threads())
                .mapToLong(Prover::nodes)
                .sum();
        return answer.get();
    }

    private boolean isOut(Budget budget) {
        return nodes >= nodeLimit || budget.isSpent();
    }

    /** The preferred moves and then the best-looking, without those whose result mirrors that of an earlier one. */
    int[] distinctMoves(Board board, int[] preferred) {
        Symmetry symmetry = new Symmetry();
        Set<Board> seen = new TreeSet<>(Board::compare);
        return IntStream.concat(
                        Arrays.stream(preferred), Arrays.stream(provers.get(0).orderedMoves(board)))
                .filter(move -> {
                    Board next = board.copy();
                    next.play(move);
                    Board folded = new Board();
                    symmetry.fold(next, folded);
                    return seen.add(folded);
                })
                .toArray();
    }
}

package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.Answer.NO;
import static quiver.amazons.internal.exact.Answer.OPEN;
import static quiver.amazons.internal.exact.Answer.YES;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.support.internal.Workers;

/** A {@link Prover} for each of a budget's threads, all on one question, sharing a table that outlasts it. */
public final class ProverPool {
    private static final Budget NO_DEADLINE = Budget.standard();
    private static final long LONGEST_SLICE = 1 << 21;
    /** Smaller proofs end before another thread could start. */
    private static final long ALONE_FOR = 2000;

    /** With YES comes a move that reaches the target, unless only a free move does. */
    record Attempt(Answer answer, int move) {}

    private final Supplier<Evaluator> evaluators;
    private final TranspositionTable table = new TranspositionTable();
    final Territories territories = new Territories(table);
    private final Abdada abdada = new Abdada();
    private final List<Prover> provers = new ArrayList<>();
    private long nodes;
    private long nodeLimit = Long.MAX_VALUE;

    public ProverPool(Supplier<Evaluator> evaluators) {
        this.evaluators = evaluators;
        provers.add(new Prover(table, abdada, evaluators.get()));
    }

    public void clear() {
        table.clear();
        provers.forEach(Prover::clear);
    }

    /** Lets all later calls together visit about so many more positions. */
    public void allowNodes(long more) {
        nodeLimit = nodes + Math.min(more, Long.MAX_VALUE - nodes);
    }

    long nodesLeft() {
        return nodeLimit - nodes;
    }

    /** The root of the prover's argument by moves, which names the move. {@code moves} must be all, up to symmetry. */
    Attempt reach(Board board, int[] moves, int target, Budget budget) {
        Board next = new Board();
        Answer known = lookUp(board, target);
        // A proof from an earlier search must not be lost for want of time, so its move is looked for first.
        for (int i = 0; known == YES && i < moves.length; i++) {
            next.set(board).play(moves[i]);
            if (lookUp(next, 2 - target) == NO) {
                return new Attempt(YES, moves[i]);
            }
        }
        for (int i = 0; known != NO && i < moves.length; i++) {
            next.set(board).play(moves[i]);
            String activity = "move " + (i + 1) + " of " + Text.grouped(moves.length) + ", positions";
            Answer reply = isOut(budget) ? OPEN : prove(next, 2 - target, activity, budget);
            if (reply != YES) {
                return new Attempt(reply.negated(), reply == NO ? moves[i] : Moves.NONE);
            }
        }
        return new Attempt(known == NO || target > 0 ? NO : prove(board, target, "positions", budget), Moves.NONE);
    }

    /** Answers from the table and the bounds alone. */
    private Answer lookUp(Board board, int target) {
        return provers.get(0).reaches(board, target, -1, NO_DEADLINE);
    }

    private Answer prove(Board board, int target, String activity, Budget budget) {
        Answer answer = slice(board, target, budget.withThreads(1), ALONE_FOR);
        while (answer == OPEN && !isOut(budget)) {
            budget.progress().report(activity, nodes, 0);
            table.growIfCrowded(budget);
            answer = slice(board, target, budget, Math.min(LONGEST_SLICE, table.capacity()));
        }
        return answer;
    }

    /** Each slice starts from the top again; the table leads it back to where the last one stopped. */
    private Answer slice(Board board, int target, Budget budget, long length) {
        while (provers.size() < budget.threads()) {
            provers.add(new Prover(table, abdada, evaluators.get()));
        }
        long allowed = budget.isSpent() ? 0 : Math.min(length, (nodeLimit - nodes) / budget.threads());
        AtomicReference<Answer> answer = new AtomicReference<>(OPEN);
        Workers.run(budget.withCancellation(() -> answer.get() != OPEN), (worker, share) -> {
            answer.compareAndSet(OPEN, provers.get(worker).reaches(board, target, allowed, share));
        });
        provers.subList(0, budget.threads()).forEach(prover -> nodes += prover.allowance.nodes);
        return Objects.requireNonNull(answer.get());
    }

    private boolean isOut(Budget budget) {
        return nodes >= nodeLimit || budget.isSpent();
    }

    /** The preferred moves and then the best-looking, without those whose result mirrors that of an earlier one. */
    int[] distinctMoves(Board board, int[] preferred) {
        Symmetry symmetry = new Symmetry();
        Set<Board> seen = new TreeSet<>(Board::compare);
        IntStream.Builder distinct = IntStream.builder();
        for (int[] moves : List.of(preferred, provers.get(0).order.all(board))) {
            for (int move : moves) {
                Board next = board.copy();
                next.play(move);
                Board folded = new Board();
                symmetry.fold(next, folded);
                if (seen.add(folded)) {
                    distinct.add(move);
                }
            }
        }
        return distinct.build().toArray();
    }
}

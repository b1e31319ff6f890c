package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.Answer.NO;
import static quiver.amazons.internal.exact.Answer.OPEN;
import static quiver.amazons.internal.exact.Answer.YES;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.forecast.Forecaster;
import quiver.support.Budget;
import quiver.support.internal.Workers;

/** A {@link Prover} for each of a budget's threads, all on one question, sharing a table that outlasts it. */
public final class ProverPool {
    /** A node, as the engine's settings count them, is about a microsecond of work. */
    private static final int WORK_A_NODE = 12;
    /** A little less than the work for each new entry of the table. */
    private static final int WORK_AN_ENTRY = 32;

    /** Smaller proofs end before another thread could start. */
    private static final long ALONE_FOR = 1 << 14;

    private static final int ENTRIES_TO_REMEMBER = 1 << 17;

    /** One thread's try at a question, within so much work. */
    private interface Question {
        Answer ask(Prover prover, long work, Budget budget);
    }

    private final ForecastNetwork network;
    final TranspositionTable table = new TranspositionTable();
    final Territories territories = new Territories(table);
    private final Abdada abdada = new Abdada();
    private final List<Prover> provers = new ArrayList<>();
    private long work;
    private long workLimit = Long.MAX_VALUE;

    public ProverPool(ForecastNetwork network) {
        this.network = network;
        provers.add(new Prover(table, abdada, new Forecaster(network)));
    }

    public void clear() {
        table.clear();
        provers.forEach(Prover::clear);
    }

    /** Lets all later calls together visit about so many more positions. */
    public void allowNodes(long more) {
        allowWork(Math.min(more, Long.MAX_VALUE / WORK_A_NODE) * WORK_A_NODE);
    }

    void allowWork(long more) {
        workLimit = work + Math.min(more, Long.MAX_VALUE - work);
    }

    long nodesLeft() {
        return (workLimit - work) / WORK_A_NODE;
    }

    /** Tries to prove who wins, within about so much work. Territories alone are counted however long that takes. */
    public ProofAttempt settle(Board board, long mostWork, Budget budget) {
        long before = work;
        Endgame endgame = new Endgame(this, board);
        allowWork(endgame.isSealed() ? Long.MAX_VALUE : mostWork);
        endgame.decide(budget);
        Answer answer = !endgame.isDecided() ? OPEN : endgame.margin().least() > 0 ? YES : NO;
        return new ProofAttempt(answer, answer == YES ? endgame.provedMove() : Moves.NONE, work - before);
    }

    /** Takes a winner that was proved elsewhere, by so much work. */
    public void remember(Board board, boolean moverWins, long itsWork, Budget budget) {
        table.reserve(ENTRIES_TO_REMEMBER, budget);
        provers.get(0).remember(board, 1, moverWins ? YES : NO, itsWork);
    }

    /** Forecasts for the mover's moves, with {@code effort} spent on finding the best, which comes first. */
    public List<Prospect> survey(Board board, Collection<Integer> moves, float effort, Budget budget) {
        Prover prover = provers.get(0);
        prover.allowance.renew(Long.MAX_VALUE, budget);
        List<Prospect> prospects = prover.lookahead.survey(board, moves, effort);
        work += prover.allowance.work;
        return prospects;
    }

    /** The logarithm to base 2 of the work that is forecast for a proof of the winner. */
    public float forecastWork(Board board) {
        return provers.get(0).lookahead.of(board, 1).work();
    }

    public long work() {
        return work;
    }

    /** Whether the target is reached, and by which move. A free move is not named. */
    ProofAttempt reach(Board board, int target, Budget budget) {
        Answer answer = reaches(board, target, budget);
        return answer == YES ? findMove(board, target, false, budget) : new ProofAttempt(answer, Moves.NONE, 0);
    }

    Answer reaches(Board board, int target, Budget budget) {
        return prove((prover, allowed, share) -> prover.reaches(board, target, allowed, share), budget);
    }

    /** For a target that is known to be reached. A proof may end in a bound, so this can need a search of its own. */
    ProofAttempt findMove(Board board, int target, boolean mayPass, Budget budget) {
        int[] move = {provers.get(0).recallMove(board, target, mayPass)};
        Question search = (prover, allowed, share) -> {
            Answer answer = prover.reachesByMove(board, target, mayPass, allowed, share);
            if (answer == YES) {
                move[0] = prover.winner;
            }
            return answer;
        };
        boolean isOpen = move[0] == Moves.NONE && prove(search, budget) == OPEN;
        return new ProofAttempt(isOpen ? OPEN : YES, move[0], 0);
    }

    /**
     * The table can grow only between slices. Each starts from the top again, and the table leads it back to where the last one
     * stopped. They double, so that a proof ends even if the table is too small for that.
     */
    private Answer prove(Question question, Budget budget) {
        Prover first = provers.get(0);
        Answer answer = question.ask(first, budget.isSpent() ? -1 : Math.min(ALONE_FOR, workLimit - work), budget);
        work += first.allowance.work;
        long length = 0;
        while (answer == OPEN && work < workLimit && !budget.isSpent()) {
            table.growIfCrowded(budget);
            length = Math.max(2 * length, (long) WORK_AN_ENTRY * table.capacity());
            answer = slice(question, Math.min(length, workLimit - work) / budget.threads(), budget);
        }
        return answer;
    }

    private Answer slice(Question question, long allowed, Budget budget) {
        while (provers.size() < budget.threads()) {
            provers.add(new Prover(table, abdada, new Forecaster(network)));
        }
        AtomicReference<Answer> answer = new AtomicReference<>(OPEN);
        Workers.run(
                budget.withCancellation(() -> answer.get() != OPEN),
                (worker, share) -> answer.compareAndSet(OPEN, question.ask(provers.get(worker), allowed, share)));
        provers.subList(0, budget.threads()).forEach(prover -> work += prover.allowance.work);
        return Objects.requireNonNull(answer.get());
    }
}

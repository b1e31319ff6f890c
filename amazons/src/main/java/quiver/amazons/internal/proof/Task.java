package quiver.amazons.internal.proof;

import java.time.Duration;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.exact.ProverPool;
import quiver.support.Budget;

/** A position whose winner is to be proved, and the work after which it is handed back to be split. */
public record Task(Board board, long mostWork) {
    /** A task's work is lost with its machine, so a slow one hands it back sooner. */
    private static final Duration LONGEST = Duration.ofSeconds(45);

    public ProofAttempt attempt(ProverPool provers, Budget budget) {
        boolean canSplit = !new Endgame(provers, board).isSealed();
        return provers.settle(board, mostWork, canSplit ? budget.withTime(LONGEST) : budget);
    }
}

package quiver.theory.partizan.internal.sum;

import java.time.Duration;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;

/** The computer's choice of a move in a {@link SumPosition}, which must have one. */
public final class SumOpponent {
    /** If the position was {@code tooHard} to solve, the move is a guess, and may win though {@code wins} is false. */
    public record Pick(SumMove move, boolean wins, Optional<Message> tooHard) {}

    private SumOpponent() {}

    /** A winning move, or else the most promising. */
    public static Pick decide(SumPosition position, Duration thinking, Budget budget) {
        Optional<Message> tooHard = Optional.empty();
        try {
            Optional<SumMove> winning = new SumSolver(budget.withTime(thinking)).winningMove(position);
            if (winning.isPresent()) {
                return new Pick(winning.get(), true, tooHard);
            }
        } catch (LimitException spent) {
            budget.check();
            tooHard = Optional.of(spent.reason());
        }
        return new Pick(new SumSolver(budget).ranked(position).get(0), false, tooHard);
    }
}

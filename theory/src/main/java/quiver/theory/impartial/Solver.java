package quiver.theory.impartial;

import static quiver.theory.internal.TheoryMessages.POSITIONS;
import static quiver.theory.internal.TheoryMessages.REASONS;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.internal.play.Opponent;
import quiver.theory.impartial.internal.solve.Choice;
import quiver.theory.impartial.internal.solve.Component;
import quiver.theory.impartial.internal.solve.Searches;
import quiver.theory.impartial.internal.solve.Solution;
import quiver.theory.impartial.internal.solve.Tabulator;

/**
 * Solves positions of any rules: by a theorem where there is one, and otherwise by search. It remembers what it has
 * searched, and serves one thread.
 */
public final class Solver {
    private final Budget budget;
    private final Searches searches;

    /** For many questions that share their searches, and one budget. The static methods answer a single one. */
    public Solver(Budget budget) {
        this.budget = budget;
        searches = new Searches(budget);
    }

    /**
     * The winner alone, without the cost of moves and reasons.
     *
     * @throws quiver.support.LimitException past the budget, or a limit of the search
     */
    public Winner winner(Position position) {
        return Solution.winnerOf(position, searches);
    }

    /**
     * The verdict, with up to {@code mostMoves} winning moves.
     *
     * @throws quiver.support.BadInputException if {@code mostMoves} is negative
     * @throws quiver.support.LimitException past the budget, or a limit of the search
     */
    public Verdict solve(Position position, int mostMoves) {
        if (mostMoves < 0) {
            throw POSITIONS.badInput("moves.negative");
        }
        Solution solution = Solution.of(position, searches);
        List<Move> moves = new ArrayList<>();
        boolean complete = true;
        if (solution.winner() == Winner.FIRST) {
            Iterator<Choice<?>> winning = solution.winningChoices().iterator();
            while (moves.size() < mostMoves && winning.hasNext()) {
                budget.check();
                moves.add(moveOf(position, winning.next()));
            }
            complete = moves.size() < mostMoves && solution.foundEveryChoice();
        }
        List<Message> reason = new ArrayList<>(solution.reason());
        if (solution.winner() == Winner.DRAW) {
            reason.add(REASONS.say(
                    "draw.move", Opponent.drawingMove(position, this, budget).description()));
        }
        return new Verdict(solution.winner(), solution.nimValue(), moves, complete, reason);
    }

    /** As {@link #solve(Position, int)}, within a budget of its own. */
    public static Verdict solve(Position position, int mostMoves, Budget budget) {
        return new Solver(budget).solve(position, mostMoves);
    }

    /** As {@link #table(Tabulated, Grid, boolean)}, within a budget of its own. */
    public static ValueTable table(Tabulated<?> rules, Grid grid, boolean misere, Budget budget) {
        return new Solver(budget).table(rules, grid, misere);
    }

    private static <P> Move moveOf(Position position, Choice<P> choice) {
        Component<P> from = choice.from();
        return new Move(position, new Place<>(from.term(), from.termIndex(), from.partIndex()), choice.option());
    }

    /**
     * The nim values over a grid; misère nim values if {@code misere} is set or the rules say so.
     *
     * @throws quiver.support.LimitException past the budget, or a limit of the search
     */
    public ValueTable table(Tabulated<?> rules, Grid grid, boolean misere) {
        return Tabulator.table(rules, grid, misere, searches);
    }
}

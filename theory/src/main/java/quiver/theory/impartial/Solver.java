package quiver.theory.impartial;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.theory.impartial.internal.solve.Analysis;
import quiver.theory.impartial.internal.solve.Choice;
import quiver.theory.impartial.internal.solve.Searches;
import quiver.theory.impartial.internal.solve.Tabulator;

/**
 * Solves positions of any rules: by a theorem where there is one, and otherwise by search. It remembers what it has
 * searched, and serves one thread. Past the budget or a limit, it throws {@link quiver.support.LimitException}.
 */
public final class Solver {
    private final Budget budget;
    private final Searches searches;

    public Solver(Budget budget) {
        this.budget = budget;
        searches = new Searches(budget);
    }

    /** The winner alone, without the cost of moves and reasons. */
    public Winner winner(Position position) {
        return Analysis.winnerOf(position, searches);
    }

    /** The verdict, with up to {@code mostMoves} winning moves. */
    public Verdict solve(Position position, int mostMoves) {
        if (mostMoves < 0) {
            throw new BadInputException("the number of moves cannot be negative");
        }
        Analysis analysis = Analysis.of(position, searches);
        List<Move> moves = new ArrayList<>();
        boolean complete = true;
        if (analysis.winner() == Winner.FIRST) {
            Iterator<Choice<?>> winning = analysis.winningChoices().iterator();
            while (moves.size() < mostMoves && winning.hasNext()) {
                budget.check();
                moves.add(new Move(position, winning.next()));
            }
            complete = moves.size() < mostMoves && analysis.foundEveryChoice();
        }
        return new Verdict(analysis.winner(), analysis.nimValue(), moves, complete, analysis.reason());
    }

    /** The nim values over a grid; misère nim values if {@code misere} is set or the rules say so. */
    public ValueTable table(Tabulated<?> rules, Grid grid, boolean misere) {
        return Tabulator.table(rules, grid, misere, searches);
    }
}

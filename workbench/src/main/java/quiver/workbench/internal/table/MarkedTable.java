package quiver.workbench.internal.table;

import static quiver.workbench.internal.table.FixedParameters.TABLES;

import java.util.BitSet;
import java.util.stream.IntStream;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.Grid;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.ValueTable;
import quiver.workbench.internal.rules.NumberRuleGame;

/** A table of values, and the cells whose positions break a {@code require} line. Nobody changes that set. */
public record MarkedTable(ValueTable values, boolean hasRequirements, BitSet invalid, boolean solvesInvalid) {
    private static final int CELLS_BETWEEN_CHECKS = 1024;

    /** The same values, as if every position were valid. */
    public MarkedTable unmarked() {
        return plain(values);
    }

    private static MarkedTable plain(ValueTable values) {
        return new MarkedTable(values, false, new BitSet(), true);
    }

    /** Invalid positions have values too, unless the rules fail there, as they may well divide by a 0 that they forbid. */
    public static MarkedTable of(Tabulated<?> rules, Grid grid, boolean misere, Budget budget) {
        if (!(rules instanceof NumberRuleGame game)
                || game.file().requirements().isEmpty()) {
            return plain(Solver.table(rules, grid, misere, budget));
        }
        BitSet invalid = invalidCells(game, grid, budget);
        try {
            return new MarkedTable(Solver.table(rules, grid, misere, budget), true, invalid, true);
        } catch (BadInputException | LimitException e) {
            if (invalid.isEmpty() || budget.isSpent()) {
                throw e;
            }
            ValueTable valid = Solver.table(game.skippingInvalid(), grid, misere, budget);
            ValueTable marked = ValueTable.of(grid, cell -> invalid.get(cell) ? ValueTable.DRAW : valid.get(cell));
            return new MarkedTable(marked, true, invalid, false);
        }
    }

    private static BitSet invalidCells(NumberRuleGame game, Grid grid, Budget budget) {
        budget.requireMemory((long) Integer.BYTES * grid.cells(), TABLES.say("table"));
        BitSet invalid = new BitSet();
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (cell % CELLS_BETWEEN_CHECKS == 0) {
                budget.check();
            }
            invalid.set(cell, game.isInvalid(grid.arguments(cell)));
        }
        return invalid;
    }

    public Grid grid() {
        return values.grid();
    }

    public int get(int cell) {
        return values.get(cell);
    }

    public boolean isInvalid(int cell) {
        return invalid.get(cell);
    }

    /** False where {@link #get} only stands in for a value that was not computed. */
    public boolean isSolved(int cell) {
        return solvesInvalid || !isInvalid(cell);
    }

    public int invalidCount() {
        return invalid.cardinality();
    }

    public IntStream invalidCells() {
        return invalid.stream();
    }
}

package quiver.workbench.internal.table;

import static quiver.workbench.internal.table.FixedParameters.TABLES;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.Grid;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.ValueTable;
import quiver.workbench.internal.rules.NumberRuleGame;

/** A table of values, and the cells whose positions break a {@code require} line of the rules. */
public final class MarkedTable {
    private static final int CELLS_BETWEEN_CHECKS = 1024;

    private final ValueTable values;
    private final @Nullable BitSet invalid;
    private final boolean valuesInvalidCells;

    private MarkedTable(ValueTable values, @Nullable BitSet invalid, boolean valuesInvalidCells) {
        this.values = values;
        this.invalid = invalid;
        this.valuesInvalidCells = valuesInvalidCells;
    }

    /** The same values, as if every position were valid. */
    public MarkedTable unmarked() {
        return plain(values);
    }

    private static MarkedTable plain(ValueTable values) {
        return new MarkedTable(values, null, true);
    }

    /** Invalid positions have values too, unless the rules fail there, as they may well divide by a 0 that they forbid. */
    public static MarkedTable of(Tabulated<?> rules, Grid grid, boolean misere, Budget budget) {
        if (!(rules instanceof NumberRuleGame file) || !file.hasRequirements()) {
            return plain(Solver.table(rules, grid, misere, budget));
        }
        BitSet invalid = invalidCells(file, grid, budget);
        try {
            return new MarkedTable(Solver.table(rules, grid, misere, budget), invalid, true);
        } catch (BadInputException | LimitException e) {
            if (invalid.isEmpty() || budget.isSpent()) {
                throw e;
            }
            ValueTable valid = Solver.table(file.skippingInvalid(), grid, misere, budget);
            return new MarkedTable(
                    ValueTable.of(grid, cell -> invalid.get(cell) ? ValueTable.DRAW : valid.get(cell)), invalid, false);
        }
    }

    private static BitSet invalidCells(NumberRuleGame file, Grid grid, Budget budget) {
        budget.requireMemory((long) Integer.BYTES * grid.cells(), TABLES.say("table"));
        BitSet invalid = new BitSet();
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (cell % CELLS_BETWEEN_CHECKS == 0) {
                budget.check();
            }
            invalid.set(cell, file.isInvalid(grid.arguments(cell)));
        }
        return invalid;
    }

    public Grid grid() {
        return values.grid();
    }

    public int get(int cell) {
        return values.get(cell);
    }

    public boolean hasRequirements() {
        return invalid != null;
    }

    public boolean isInvalid(int cell) {
        return invalid != null && invalid.get(cell);
    }

    /** False where {@link #get} only stands in for a value that was not computed. */
    public boolean isSolved(int cell) {
        return valuesInvalidCells || !isInvalid(cell);
    }

    public int invalidCount() {
        return invalid == null ? 0 : invalid.cardinality();
    }

    public IntStream invalidCells() {
        return invalid == null ? IntStream.empty() : invalid.stream();
    }
}

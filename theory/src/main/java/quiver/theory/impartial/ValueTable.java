package quiver.theory.impartial;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A nim value for each cell of a {@link Grid}. The player to move loses exactly where it is 0, in misère play too. */
public final class ValueTable {
    /** Stands where there is no finite value, and best play goes on for ever. */
    public static final int DRAW = -1;

    /** Stands where there is no finite value, but the player to move wins. */
    public static final int LOOPY_WIN = -2;

    private final Grid grid;
    private final IntUnaryOperator values;

    private ValueTable(Grid grid, IntUnaryOperator values) {
        this.grid = grid;
        this.values = values;
    }

    /** A view of {@code valueOfCell}, whose answers must never change. Nothing is copied. */
    public static ValueTable of(Grid grid, IntUnaryOperator valueOfCell) {
        return new ValueTable(grid, valueOfCell);
    }

    public Grid grid() {
        return grid;
    }

    /** A nim value, {@link #DRAW} or {@link #LOOPY_WIN}. */
    public int get(int cell) {
        return values.applyAsInt(Objects.checkIndex(cell, grid.cells()));
    }

    /** The entry of a table with two free parameters. */
    public int get(int row, int column) {
        return get(row * (grid.last() + 1) + Objects.checkIndex(column, grid.last() + 1));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValueTable table
                && grid.equals(table.grid)
                && IntStream.range(0, grid.cells()).allMatch(cell -> get(cell) == table.get(cell));
    }

    @Override
    public int hashCode() {
        return grid.hashCode();
    }
}

package quiver.theory.impartial;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.support.internal.Text;

/**
 * The cells of a table: one or two free parameters run from 0 to {@link #last}, and the others are fixed. Cells are
 * numbered row by row, so with two free parameters {@code (a, b)} is cell {@code a * (last + 1) + b}.
 */
public final class Grid {
    private static final int MOST_CELLS = 2_000_000_000;

    private final List<String> parameters;
    private final List<String> free;
    private final long[] fixed;
    private final int last;

    private Grid(List<String> parameters, List<String> free, long[] fixed, int last) {
        this.parameters = parameters;
        this.free = free;
        this.fixed = fixed;
        this.last = last;
    }

    /**
     * The parameters that {@code settings} does not fix run from 0 to {@code last}.
     *
     * @throws quiver.support.BadInputException unless that leaves one or two, and {@code last} is at least 0
     * @throws quiver.support.LimitException past two billion cells
     */
    public static Grid of(List<String> parameters, Map<String, Long> settings, long last) {
        long[] fixed = new long[parameters.size()];
        List<String> free = new ArrayList<>(parameters);
        settings.forEach((name, value) -> {
            if (!free.remove(name)) {
                throw POSITIONS.badInput("grid.unknown", Text.quote(name), String.join(", ", parameters));
            }
            fixed[parameters.indexOf(name)] = value;
        });
        if (free.isEmpty()) {
            throw POSITIONS.badInput("grid.fixed");
        }
        if (free.size() > 2) {
            throw POSITIONS.badInput("grid.free", String.join(", ", free), free.get(free.size() - 1));
        }
        if (last < 0) {
            throw POSITIONS.badInput("grid.end", last);
        }
        if (Math.pow(last + 1.0, free.size()) > MOST_CELLS) {
            throw POSITIONS.pastLimit("grid.large", Text.grouped(MOST_CELLS));
        }
        return new Grid(List.copyOf(parameters), List.copyOf(free), fixed, (int) last);
    }

    /** The one or two parameters that vary. */
    public List<String> free() {
        return free;
    }

    public int last() {
        return last;
    }

    public int cells() {
        return free.size() == 1 ? last + 1 : (last + 1) * (last + 1);
    }

    /** Every parameter's value in a cell, in the game's order. */
    public long[] arguments(int cell) {
        long[] arguments = fixed.clone();
        int rest = Objects.checkIndex(cell, cells());
        for (int axis = free.size() - 1; axis >= 0; axis--) {
            arguments[parameters.indexOf(free.get(axis))] = rest % (last + 1);
            rest /= last + 1;
        }
        return arguments;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid
                && last == grid.last
                && parameters.equals(grid.parameters)
                && free.equals(grid.free)
                && Arrays.equals(fixed, grid.fixed);
    }

    @Override
    public int hashCode() {
        return Objects.hash(parameters, free, Arrays.hashCode(fixed), last);
    }
}

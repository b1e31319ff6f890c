package quiver.app.report.impartial;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.theory.impartial.Grid;
import quiver.workbench.internal.table.MarkedTable;
import quiver.workbench.internal.table.TableSummary;

/**
 * A table's values from entry or row {@code from} on, and what stands out in the whole. The values are read as they are
 * written, since there may be billions. A place is a number, or a pair where there are two parameters.
 */
public record TableReport(
        List<?> values,
        List<String> parameters,
        int from,
        int to,
        int losingCount,
        List<Object> losing,
        @Nullable Largest largest,
        Optional<Rare> rare,
        @Json.Inline @Nullable Invalid invalid) {
    public static final int MOST_LISTED = 100_000;

    public record Largest(int value, Object at) {}

    public record Rare(int mask, boolean usesParity, int count, int last, List<Integer> heaps) {}

    /** The places that break a {@code require} line. */
    public record Invalid(int invalidCount, List<Object> invalid) {}

    public static TableReport of(MarkedTable table, int from, TableSummary summary) {
        Grid grid = table.grid();
        int side = grid.last() + 1;
        boolean isSquare = grid.free().size() == 2;
        IntFunction<Object> place = cell -> isSquare ? List.of(cell / side, cell % side) : cell;
        IntFunction<@Nullable Integer> value = cell -> {
            int found = table.get(cell);
            return found < 0 ? null : Integer.valueOf(found);
        };
        return new TableReport(
                isSquare ? view(from, side, row -> view(row * side, (row + 1) * side, value)) : view(from, side, value),
                grid.free(),
                from,
                grid.last(),
                summary.losingCount(),
                Arrays.stream(summary.losing()).mapToObj(place).toList(),
                summary.largest() < 0 ? null : new Largest(summary.largest(), place.apply(summary.largestAt())),
                summary.rare()
                        .map(rare -> new Rare(rare.mask(), rare.usesParity(), rare.count(), rare.last(), rare.first())),
                table.hasRequirements()
                        ? new Invalid(
                                table.invalidCount(),
                                table.invalidCells()
                                        .limit(MOST_LISTED)
                                        .mapToObj(place)
                                        .toList())
                        : null);
    }

    /** The items from {@code first} up to {@code end}, each made when it is read. */
    static <T extends @Nullable Object> List<T> view(int first, int end, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(first + index);
            }

            @Override
            public int size() {
                return end - first;
            }
        };
    }
}

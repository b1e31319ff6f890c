package quiver.workbench.internal.guess.synthesise;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.guess.table.RowPeriod;
import quiver.workbench.internal.guess.table.SampleTable;
import quiver.workbench.internal.guess.table.TableBuilder;

/** Formulas that look a value up in a table that repeats: along the axes, or along and across the diagonal. */
final class Tiling {
    private static final int LARGEST_TILE = 600;

    private Tiling() {}

    static List<Expr> formulas(SampleTable samples) {
        if (samples.variables().size() == 1) {
            Variable n = samples.variables().get(0);
            return RowPeriod.of(samples.row()).map(period -> period.formula(n, samples.low(0))).stream()
                    .toList();
        }
        List<Expr> formulas = new ArrayList<>();
        along(samples, List.copyOf(samples.variables())).ifPresent(formulas::add);
        if (samples.variables().size() == 2 && samples.settings().isEmpty()) {
            Variable a = samples.variables().get(0);
            Variable b = samples.variables().get(1);
            if (samples.isSymmetric()) {
                besideDiagonal(samples, 0, Op.MIN.of(a, b), Op.ABS.of(Op.SUBTRACT.of(a, b)))
                        .ifPresent(formulas::add);
            } else {
                besideDiagonal(samples, 0, a, Op.SUBTRACT.of(b, a))
                        .ifPresent(above -> besideDiagonal(samples, 1, b, Op.SUBTRACT.of(a, b))
                                .ifPresent(below -> formulas.add(Op.IF.of(Op.AT_MOST.of(a, b), above, below))));
            }
        }
        return formulas;
    }

    /** The half of the table where one axis is the smaller, in the coordinates (smaller, difference). */
    private static Optional<Expr> besideDiagonal(SampleTable samples, int smaller, Expr least, Expr difference) {
        long half = samples.largestSize() / 2;
        IntStream side = samples.indices().filter(i -> {
            long[] point = samples.point(i);
            long gap = point[1 - smaller] - point[smaller];
            return gap >= 0 && gap <= half && point[smaller] <= half;
        });
        UnaryOperator<long[]> shear = point -> new long[] {point[smaller], point[1 - smaller] - point[smaller]};
        return along(samples.select(side, samples.variables(), List.of(), shear), List.of(least, difference));
    }

    private static Optional<Expr> along(SampleTable table, List<Expr> coordinates) {
        long[] low = new long[coordinates.size()];
        long[] high = new long[coordinates.size()];
        Expr index = Expr.ZERO;
        long cells = 1;
        for (int axis = 0; axis < low.length; axis++) {
            Repeat repeat = repeatAlong(table, axis);
            if (repeat == null) {
                return Optional.empty();
            }
            low[axis] = table.low(axis);
            high[axis] = repeat.start() + repeat.length() - 1;
            long size = high[axis] - low[axis] + 1;
            cells *= size;
            index = Op.ADD.of(Op.MULTIPLY.of(index, size), repeat.place(coordinates.get(axis), low[axis]));
        }
        if (cells > LARGEST_TILE) {
            return Optional.empty();
        }
        LongArrayList tile = new LongArrayList();
        TableBuilder.forEachPoint(low, high, point -> tile.add(Math.max(0, table.at(point))));
        return Optional.of(RowPeriod.lookup(tile.toLongArray(), index));
    }

    private record Repeat(long start, long length) {
        /** Which line of the tile a coordinate falls on. */
        Expr place(Expr x, long low) {
            Expr within = Op.REMAINDER.of(Op.SUBTRACT.of(x, start), length);
            if (start == low) {
                return within;
            }
            return length == 1
                    ? Op.SUBTRACT.of(Op.MIN.of(x, start), low)
                    : Op.IF.of(Op.LESS.of(x, start), Op.SUBTRACT.of(x, low), Op.ADD.of(within, start - low));
        }
    }

    private static @Nullable Repeat repeatAlong(SampleTable table, int axis) {
        Repeat best = null;
        long end = table.low(axis) + (table.high(axis) - table.low(axis)) / 3;
        for (long length = 1; table.low(axis) + length <= end; length++) {
            long start = table.low(axis);
            for (int i = table.count() - 1; i >= 0 && start + length <= end; i--) {
                long[] later = table.point(i).clone();
                later[axis] += length;
                if (table.at(later) != SampleTable.ABSENT && table.at(later) != table.target(i)) {
                    start = Math.max(start, table.point(i)[axis] + 1);
                }
            }
            if (start + length <= end) {
                best = new Repeat(start, length);
                end = start + length - 1;
            }
        }
        return best;
    }
}

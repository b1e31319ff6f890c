package quiver.workbench.internal.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Expr.Variable;

/** Points with the values that a law must give there. They fill most of a small box. */
public final class Samples {
    public static final int ABSENT = -1;

    private final List<Variable> variables;
    private final List<Variable> settings;
    private final int[] heapAxes;
    private final long[][] points;
    private final int[] targets;
    private final long[] low;
    private final long[] high;
    private final int[] byCell;
    private @Nullable List<Slice> slices;

    Samples(List<Variable> variables, List<Variable> settings, long[][] points, int[] targets) {
        this.variables = variables;
        this.settings = settings;
        this.points = points;
        this.targets = targets;
        heapAxes = IntStream.range(0, variables.size())
                .filter(axis -> !settings.contains(variables.get(axis)))
                .toArray();
        low = points.length == 0 ? new long[variables.size()] : points[0].clone();
        high = low.clone();
        for (long[] point : points) {
            for (int axis = 0; axis < point.length; axis++) {
                low[axis] = Math.min(low[axis], point[axis]);
                high[axis] = Math.max(high[axis], point[axis]);
            }
        }
        byCell = new int[cellOf(high) + 1];
        Arrays.fill(byCell, ABSENT);
        for (int i = 0; i < points.length; i++) {
            byCell[cellOf(points[i])] = targets[i];
        }
    }

    public List<Variable> variables() {
        return variables;
    }

    List<Variable> settings() {
        return settings;
    }

    List<Variable> heaps() {
        return Arrays.stream(heapAxes).mapToObj(variables::get).toList();
    }

    int heapAxis(int index) {
        return heapAxes[index];
    }

    public int count() {
        return points.length;
    }

    public long[] point(int index) {
        return points[index];
    }

    public int target(int index) {
        return targets[index];
    }

    public long low(int axis) {
        return low[axis];
    }

    public long high(int axis) {
        return high[axis];
    }

    /** The target at a point, or {@link #ABSENT}. */
    public int at(long[] point) {
        int cell = cellOf(point);
        return cell < 0 ? ABSENT : byCell[cell];
    }

    /** A point's largest heap. */
    long size(long[] point) {
        long size = 0;
        for (int axis : heapAxes) {
            size = Math.max(size, point[axis]);
        }
        return size;
    }

    long largestSize() {
        return size(high);
    }

    IntStream indices() {
        return IntStream.range(0, points.length);
    }

    boolean isConstant() {
        return Arrays.stream(targets).allMatch(target -> target == targets[0]);
    }

    boolean hasTargetsOf(Samples other) {
        return Arrays.equals(byCell, other.byCell);
    }

    /** Whether exchanging the first two heaps never changes a target. */
    boolean isSymmetric() {
        return heapAxes.length >= 2
                && indices().allMatch(i -> {
                    long[] mirrored = points[i].clone();
                    mirrored[heapAxes[0]] = points[i][heapAxes[1]];
                    mirrored[heapAxes[1]] = points[i][heapAxes[0]];
                    return at(mirrored) == targets[i];
                });
    }

    Samples where(IntPredicate wanted) {
        int[] kept = indices().filter(wanted).toArray();
        return new Samples(
                variables,
                settings,
                Arrays.stream(kept).mapToObj(this::point).toArray(long[][]::new),
                Arrays.stream(kept).map(this::target).toArray());
    }

    Samples mapTargets(IntUnaryOperator change) {
        return new Samples(
                variables, settings, points, Arrays.stream(targets).map(change).toArray());
    }

    /** The points with one variable at {@code value}, without that variable. If no heap is left, settings become heaps. */
    Samples slice(Variable variable, long value) {
        int axis = variables.indexOf(variable);
        Samples kept = where(i -> points[i][axis] == value);
        List<Variable> others =
                variables.stream().filter(other -> !other.equals(variable)).toList();
        List<Variable> otherSettings =
                others.stream().filter(settings::contains).toList();
        long[][] shorter = Arrays.stream(kept.points)
                .map(point -> IntStream.range(0, point.length)
                        .filter(i -> i != axis)
                        .mapToLong(i -> point[i])
                        .toArray())
                .toArray(long[][]::new);
        return new Samples(others, otherSettings.equals(others) ? List.of() : otherSettings, shorter, kept.targets);
    }

    /** For each choice of settings above 0, in rising order, the samples over the heaps alone. */
    List<Slice> bySettings() {
        if (slices == null) {
            slices = sliceBySettings();
        }
        return slices;
    }

    private List<Slice> sliceBySettings() {
        Map<List<Long>, List<Integer>> groups = new LinkedHashMap<>();
        for (int i = 0; i < points.length; i++) {
            long[] point = points[i];
            List<Long> key = settings.stream()
                    .map(setting -> point[variables.indexOf(setting)])
                    .toList();
            if (!key.contains(0L)) {
                groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(i);
            }
        }
        List<Slice> sorted = new ArrayList<>();
        groups.forEach((key, members) -> sorted.add(new Slice(
                key.stream().mapToLong(Long::longValue).toArray(),
                new Samples(
                        heaps(),
                        List.of(),
                        members.stream()
                                .map(i -> Arrays.stream(heapAxes)
                                        .mapToLong(axis -> points[i][axis])
                                        .toArray())
                                .toArray(long[][]::new),
                        members.stream().mapToInt(this::target).toArray()))));
        sorted.sort(Comparator.comparing(Slice::settings, Arrays::compare));
        return sorted;
    }

    record Slice(long[] settings, Samples samples) {}

    /** For one variable: the targets from its lowest value up to the first gap. */
    int[] row() {
        return Arrays.stream(byCell).takeWhile(target -> target != ABSENT).toArray();
    }

    private int cellOf(long[] point) {
        int cell = 0;
        for (int axis = 0; axis < point.length; axis++) {
            if (point[axis] < low[axis] || point[axis] > high[axis]) {
                return -1;
            }
            cell = cell * (int) (high[axis] - low[axis] + 1) + (int) (point[axis] - low[axis]);
        }
        return cell;
    }
}

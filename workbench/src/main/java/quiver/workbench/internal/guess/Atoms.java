package quiver.workbench.internal.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.support.Budget;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.guess.Samples.Slice;

/** The plain building blocks for one table: its variables, likely constants, and remainders by its periods. */
final class Atoms {
    private static final int MOST_RULE_CONSTANTS = 8;
    private static final int COMMON_TARGETS = 6;
    private static final int MOST_SLICES = 64;
    private static final int MOST_PERIODS = 3;
    private static final int PARALLEL_LINES = 3;
    private static final int DIAGONAL = -1;

    private Atoms() {}

    static List<Atom> constants(long[] ofRules) {
        List<Atom> atoms = new ArrayList<>();
        for (int c = 0; c <= 10; c++) {
            atoms.add(new Atom(Expr.of(c), c <= 2 ? 1 : c <= 4 ? 2 : c <= 6 ? 3 : 4));
        }
        Arrays.stream(ofRules)
                .filter(c -> c > 2 && c < Integer.MAX_VALUE)
                .limit(MOST_RULE_CONSTANTS)
                .forEach(c -> {
                    atoms.add(new Atom(Expr.of(c), 2));
                    atoms.add(new Atom(Expr.of(c + 1), 3));
                });
        return atoms;
    }

    static List<Atom> plain(Samples samples, long[] ruleConstants, String self) {
        List<Atom> atoms = constants(ruleConstants);
        samples.variables().forEach(variable -> atoms.add(new Atom(variable, 2)));
        samples
                .indices()
                .boxed()
                .collect(Collectors.groupingBy(samples::target, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(entry -> entry.getValue() * 20 >= samples.count())
                .limit(COMMON_TARGETS)
                .forEach(entry -> atoms.add(new Atom(Expr.of(entry.getKey()), 3)));
        List<Expr> heaps = List.copyOf(samples.heaps());
        if (heaps.size() >= 2) {
            boolean countsFromOne = samples.low(samples.heapAxis(0)) > 0;
            heaps.forEach(heap -> atoms.add(new Atom(Op.SUBTRACT.of(heap, 1), countsFromOne ? 2 : 3)));
            atoms.add(new Atom(halved(samples, self), 5));
        }
        if (samples.isSymmetric()) {
            for (Op op : List.of(Op.MIN, Op.MAX, Op.ADD, Op.BIT_XOR)) {
                atoms.add(new Atom(heaps.stream().reduce(op::of).orElseThrow(), op == Op.MIN || op == Op.MAX ? 3 : 4));
            }
            atoms.add(new Atom(Op.ABS.of(Op.SUBTRACT.of(heaps.get(0), heaps.get(1))), 3));
        }
        return atoms;
    }

    /** Remainders and quotients by the periods along each heap and along the diagonal, which may depend on the settings. */
    static List<Atom> periodic(Samples samples, Budget budget) {
        List<Slice> slices = spread(samples.bySettings());
        List<Expr> heaps = List.copyOf(samples.heaps());
        List<Atom> atoms = new ArrayList<>();
        for (int axis = heaps.size() > 1 ? DIAGONAL : 0; axis < heaps.size(); axis++) {
            int direction = axis;
            long[] lengths = slices.stream()
                    .mapToLong(slice -> periodAlong(slice.samples(), direction))
                    .toArray();
            Expr place = axis == DIAGONAL ? heaps.stream().reduce(Op.MIN::of).orElseThrow() : heaps.get(axis);
            for (Expr period : formulasFor(lengths, slices, samples, budget)) {
                atoms.add(new Atom(Op.REMAINDER.of(place, period), heaps.size() == 1 ? 2 : 3));
                atoms.add(new Atom(Op.DIVIDE.of(place, period), heaps.size() == 1 ? 3 : 4));
                atoms.add(new Atom(period, 3));
            }
        }
        return atoms;
    }

    /** The longest period among a few parallel lines, or -1. */
    private static long periodAlong(Samples table, int axis) {
        int dimensions = table.variables().size();
        long longest = -1;
        for (int offset = 0; offset < (dimensions == 1 ? 1 : PARALLEL_LINES); offset++) {
            long[] start = new long[dimensions];
            Arrays.setAll(start, table::low);
            start[axis == 0 ? dimensions - 1 : 0] += offset;
            int[] line = IntStream.iterate(0, step -> step + 1)
                    .map(step -> table.at(IntStream.range(0, dimensions)
                            .mapToLong(i -> start[i] + (axis == DIAGONAL || i == axis ? step : 0))
                            .toArray()))
                    .takeWhile(target -> target != Samples.ABSENT)
                    .toArray();
            longest = Math.max(
                    longest,
                    Period.of(line)
                            .map(Period::length)
                            .filter(length -> length > 1)
                            .orElse(-1));
        }
        return longest;
    }

    /** A period that is always even is often a shorter pattern and its mirror image, so its half is offered too. */
    private static List<Expr> formulasFor(long[] lengths, List<Slice> slices, Samples samples, Budget budget) {
        if (Arrays.stream(lengths).allMatch(length -> length < 0)) {
            return List.of();
        }
        if (samples.settings().isEmpty()) {
            return List.of(Expr.of(lengths[0]));
        }
        SmallFits fits = new SmallFits(
                samples.settings(), slices.stream().map(Slice::settings).toArray(long[][]::new), budget);
        List<Expr> formulas = new ArrayList<>(fits.cover(lengths, MOST_PERIODS));
        if (Arrays.stream(lengths)
                        .filter(length -> length > 0 && length % 2 == 1)
                        .count()
                <= 1) {
            formulas.addAll(fits.cover(
                    Arrays.stream(lengths)
                            .map(length -> length > 2 ? length / 2 : -1)
                            .toArray(),
                    1));
        }
        return formulas;
    }

    /** At most a few dozen, from all over the list. */
    static <T> List<T> spread(List<T> items) {
        int count = Math.min(MOST_SLICES, items.size());
        return IntStream.range(0, count)
                .mapToObj(i -> items.get(i * items.size() / count))
                .toList();
    }

    private static Expr halved(Samples samples, String self) {
        List<Expr> arguments = samples.variables().stream()
                .map(variable -> samples.settings().contains(variable) ? variable : Op.DIVIDE.of(variable, 2))
                .toList();
        return new Expr.Call(self, arguments, false);
    }
}

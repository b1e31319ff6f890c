package quiver.workbench.internal.guess.propose;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import quiver.support.Budget;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.guess.enumerate.Atom;
import quiver.workbench.internal.guess.table.RowPeriod;
import quiver.workbench.internal.guess.table.SampleTable;
import quiver.workbench.internal.guess.table.SampleTable.Slice;

/** Remainders and quotients by the periods along each heap and along the diagonal, which may depend on the settings. */
public final class PeriodProposer implements Proposer {
    private static final int MOST_PERIODS = 3;
    private static final int PARALLEL_LINES = 3;
    private static final int DIAGONAL = -1;

    @Override
    public List<Atom> propose(SampleTable samples, String self, SearchContext context) {
        List<Slice> slices = TermFitter.spread(samples.bySettings());
        List<Expr> heaps = List.copyOf(samples.heaps());
        List<Atom> atoms = new ArrayList<>();
        for (int axis = heaps.size() > 1 ? DIAGONAL : 0; axis < heaps.size(); axis++) {
            int direction = axis;
            long[] lengths = new long[slices.size()];
            Arrays.setAll(lengths, i -> periodAlong(slices.get(i).samples(), direction));
            Expr place = axis == DIAGONAL ? heaps.stream().reduce(Op.MIN::of).orElseThrow() : heaps.get(axis);
            for (Expr period : formulasFor(lengths, slices, samples, context.budget())) {
                atoms.add(new Atom(Op.REMAINDER.of(place, period), heaps.size() == 1 ? 2 : 3));
                atoms.add(new Atom(Op.DIVIDE.of(place, period), heaps.size() == 1 ? 3 : 4));
                atoms.add(new Atom(period, 3));
            }
        }
        return atoms;
    }

    /** The longest period among a few parallel lines, or -1. */
    private static long periodAlong(SampleTable table, int axis) {
        int dimensions = table.variables().size();
        long longest = -1;
        for (int offset = 0; offset < (dimensions == 1 ? 1 : PARALLEL_LINES); offset++) {
            long[] point = new long[dimensions];
            Arrays.setAll(point, table::low);
            point[axis == 0 ? dimensions - 1 : 0] += offset;
            IntArrayList line = new IntArrayList();
            while (table.at(point) != SampleTable.ABSENT) {
                line.add(table.at(point));
                Arrays.setAll(point, i -> point[i] + (axis == DIAGONAL || i == axis ? 1 : 0));
            }
            int period = RowPeriod.of(line.toIntArray()).map(RowPeriod::length).orElse(1);
            longest = period > 1 ? Math.max(longest, period) : longest;
        }
        return longest;
    }

    /** A period that is always even is often a shorter pattern and its mirror image, so its half is offered too. */
    private static List<Expr> formulasFor(long[] lengths, List<Slice> slices, SampleTable samples, Budget budget) {
        if (Arrays.stream(lengths).allMatch(length -> length < 0)) {
            return List.of();
        }
        if (samples.settings().isEmpty()) {
            return List.of(Expr.of(lengths[0]));
        }
        TermFitter fits = new TermFitter(samples.settings(), Slice.settingsOf(slices), budget);
        List<Expr> formulas = new ArrayList<>(fits.cover(lengths, MOST_PERIODS));
        LongStream odd = Arrays.stream(lengths).filter(length -> length > 0 && length % 2 == 1);
        if (odd.count() <= 1) {
            LongStream halves = Arrays.stream(lengths).map(length -> length > 2 ? length / 2 : -1);
            formulas.addAll(fits.cover(halves.toArray(), 1));
        }
        return formulas;
    }
}

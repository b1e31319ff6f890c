package quiver.theory.impartial.internal.solve;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.BuiltIn;
import quiver.theory.impartial.internal.OutcomeTheorem;
import quiver.theory.impartial.internal.classic.Nim;
import quiver.theory.impartial.internal.text.Brief;
import quiver.theory.impartial.internal.text.Columns;
import quiver.theory.impartial.internal.text.SumWording;

/** Puts a tally into words: where each part's value comes from, and how the values add up. */
final class Explanation {
    private static final int MOST_PARTS_EXPLAINED = 6;
    private static final int MOST_OPTIONS_READ = 2000;

    private final Tally tally;
    private final Searches searches;
    private final Position position;
    private final long parts;
    private final boolean isPlainNim;

    Explanation(Tally tally, Searches searches) {
        this.tally = tally;
        this.searches = searches;
        position = tally.position();
        parts = Component.count(position);
        isPlainNim = position.terms().stream().allMatch(term -> term.rules() instanceof Nim);
    }

    List<Phrase> ofNormalPlay() {
        if (tally.winner() == Winner.SECOND && !position.moves().iterator().hasNext()) {
            return new ArrayList<>(List.of(SumWording.NO_MOVE.with()));
        }
        List<Phrase> steps = ofValues();
        NimValue finite = tally.finite();
        if (tally.infinite().size() > 1) {
            steps.add(SumWording.INFINITE_TWICE.with());
        } else if (!tally.infinite().isEmpty()) {
            boolean wins = tally.winner() == Winner.FIRST;
            steps.add(
                    wins && parts == 1
                            ? SumWording.INFINITE_EXIT.with()
                            : (wins ? SumWording.INFINITE_WIN : SumWording.INFINITE_DRAW).with(Brief.of(finite)));
        } else if (parts > 1 && tally.decisive().isEmpty()) {
            steps.add(finite.isZero() ? SumWording.XOR_ZERO.with() : SumWording.XOR_NONZERO.with(Brief.of(finite)));
        } else if (parts == 1 && !(Component.of(position).iterator().next().rules() instanceof OutcomeTheorem)) {
            steps.add(
                    finite.isZero() ? SumWording.SINGLE_ZERO.with() : SumWording.SINGLE_NONZERO.with(Brief.of(finite)));
        }
        return steps;
    }

    /** The steps up to the xor, without the conclusion. */
    List<Phrase> ofValues() {
        Set<Phrase> distinct = new LinkedHashSet<>();
        Iterator<Component<?>> components = Component.of(position).iterator();
        if (!isPlainNim || parts == 1) {
            for (int i = 0; i < MOST_PARTS_EXPLAINED && components.hasNext(); i++) {
                distinct.addAll(explain(components.next()));
            }
            if (components.hasNext()) {
                distinct.add(SumWording.MORE_PARTS.with(parts - MOST_PARTS_EXPLAINED));
            }
        }
        List<Phrase> steps = new ArrayList<>(distinct);
        for (Component<?> twin : tally.twins().subList(0, Math.min(tally.twins().size(), MOST_PARTS_EXPLAINED))) {
            steps.add(SumWording.TWINS.with(twin.label()));
        }
        long rows = parts - 2L * tally.twins().size() - tally.infinite().size();
        if (parts > 1 && tally.decisive().isPresent()) {
            steps.add(SumWording.REST_CANCELS.with(tally.decisive().get().label()));
        } else if (rows > 1 && tally.infinite().size() < 2) {
            steps.add(isPlainNim ? SumWording.XOR_HEAPS.with() : SumWording.XOR.with());
            steps.add(columns(rows));
        }
        return steps;
    }

    private Phrase columns(long rows) {
        Columns.Builder columns = new Columns.Builder();
        Iterator<Component<?>> components = Component.of(position).iterator();
        for (int row = 1; !columns.isFull() && components.hasNext(); row++) {
            searches.budget().check();
            Component<?> component = components.next();
            Optional<NimValue> value = tally.knownValue(component);
            if (value.isPresent() && value.get().isFinite()) {
                columns.add(isPlainNim ? SumWording.HEAP.with(row) : component.label(), value.get());
            }
        }
        return columns.build(rows, tally.finite());
    }

    private <P> List<Phrase> explain(Component<P> component) {
        searches.budget().check();
        Optional<NimValue> value = tally.knownValue(component);
        if (component.rules() instanceof BuiltIn<P> game) {
            boolean outcomeIsEnough =
                    parts == 1 || value.isEmpty() || value.get().isZero();
            List<Phrase> theorem = game.explain(component.part(), outcomeIsEnough, searches.budget());
            if (!theorem.isEmpty() || value.isEmpty()) {
                return theorem;
            }
        }
        return List.of(byMex(component, value.orElseThrow()));
    }

    private <P> Phrase byMex(Component<P> component, NimValue value) {
        if (!value.isFinite()) {
            return SumWording.INFINITE.with(component.label(), Brief.of(value));
        }
        GeneralSolver<P> solver = searches.of(component.rules());
        TreeSet<BigInteger> reached = new TreeSet<>();
        int count = 0;
        for (List<P> option : component.rules().options(component.part())) {
            searches.budget().check();
            NimValue optionValue = solver.valueOfSum(option);
            if (!optionValue.isFinite()) {
                return SumWording.VALUE_AMONG_CYCLES.with(component.label(), value);
            }
            if (++count > MOST_OPTIONS_READ) {
                return SumWording.VALUE.with(component.label(), Brief.of(value));
            }
            reached.add(optionValue.toBigInteger());
        }
        return count == 0
                ? SumWording.TERMINAL.with(component.label())
                : SumWording.MEX.with(component.label(), Brief.of(asRuns(reached)), value);
    }

    /** Such as "0..4, 6, 7". */
    private static String asRuns(NavigableSet<BigInteger> values) {
        StringJoiner text = new StringJoiner(", ");
        for (BigInteger first = values.first(); first != null; ) {
            BigInteger last = first;
            while (values.contains(last.add(BigInteger.ONE))) {
                last = last.add(BigInteger.ONE);
            }
            boolean isLongRun = last.subtract(first).compareTo(BigInteger.TWO) > 0;
            text.add(isLongRun ? first + ".." + last : first.toString());
            first = values.higher(isLongRun ? last : first);
        }
        return text.toString();
    }
}

package quiver.theory.impartial.internal.solve;

import static quiver.theory.internal.TheoryMessages.REASONS;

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
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.classic.Nim;
import quiver.theory.impartial.internal.rules.XorColumns;
import quiver.theory.impartial.internal.text.Brief;

/** Puts the value of a sum into words: where each part's value comes from, and how the values add up. */
final class Explanation {
    private static final int MOST_PARTS_EXPLAINED = 6;
    private static final int MOST_OPTIONS_READ = 2000;

    private final SumValue sum;
    private final Searches searches;
    private final Position position;
    private final long parts;
    private final boolean isPlainNim;

    Explanation(SumValue sum, Searches searches) {
        this.sum = sum;
        this.searches = searches;
        position = sum.position;
        parts = Component.count(position);
        isPlainNim = position.terms().stream().allMatch(term -> term.rules() instanceof Nim);
    }

    List<Message> ofNormalPlay() {
        if (sum.winner() == Winner.SECOND && !position.moves().iterator().hasNext()) {
            return new ArrayList<>(List.of(REASONS.say("no.move")));
        }
        List<Message> steps = ofValues();
        NimValue finite = sum.finite();
        if (sum.infinite.size() > 1) {
            steps.add(REASONS.say("infinite.twice"));
        } else if (!sum.infinite.isEmpty()) {
            boolean wins = sum.winner() == Winner.FIRST;
            Message inSum = REASONS.say(wins ? "infinite.win" : "infinite.draw", Brief.of(finite));
            steps.add(wins && parts == 1 ? REASONS.say("infinite.exit") : inSum);
        } else if (parts > 1 && sum.decisive().isEmpty()) {
            steps.add(finite.isZero() ? REASONS.say("xor.zero") : REASONS.say("xor.nonzero", Brief.of(finite)));
        } else if (parts == 1
                && !hasOutcomeTheorem(Component.of(position).iterator().next())) {
            steps.add(finite.isZero() ? REASONS.say("single.zero") : REASONS.say("single.nonzero", Brief.of(finite)));
        }
        return steps;
    }

    private static boolean hasOutcomeTheorem(Component<?> component) {
        return component.theorems().outcomeTheorem().isPresent();
    }

    /** The steps up to the xor, without the conclusion. */
    List<Message> ofValues() {
        Set<Message> distinct = new LinkedHashSet<>();
        Iterator<Component<?>> components = Component.of(position).iterator();
        if (!isPlainNim || parts == 1) {
            for (int i = 0; i < MOST_PARTS_EXPLAINED && components.hasNext(); i++) {
                distinct.addAll(explain(components.next()));
            }
            if (components.hasNext()) {
                distinct.add(REASONS.say("more.parts", parts - MOST_PARTS_EXPLAINED));
            }
        }
        List<Message> steps = new ArrayList<>(distinct);
        for (Component<?> twin : sum.twins.subList(0, Math.min(sum.twins.size(), MOST_PARTS_EXPLAINED))) {
            steps.add(REASONS.say("twins", twin.label()));
        }
        long rows = parts - 2L * sum.twins.size() - sum.infinite.size();
        if (parts > 1 && sum.decisive().isPresent()) {
            steps.add(REASONS.say("rest.cancels", sum.decisive().get().label()));
        } else if (rows > 1 && sum.infinite.size() < 2) {
            steps.add(isPlainNim ? REASONS.say("xor.heaps") : REASONS.say("xor"));
            steps.add(columns(rows));
        }
        return steps;
    }

    private Message columns(long rows) {
        XorColumns.Builder columns = new XorColumns.Builder();
        Iterator<Component<?>> components = Component.of(position).iterator();
        for (int row = 1; !columns.isFull() && components.hasNext(); row++) {
            searches.budget.check();
            Component<?> component = components.next();
            Optional<NimValue> value = sum.knownValue(component);
            if (value.isPresent() && value.get().isFinite()) {
                columns.add(isPlainNim ? REASONS.say("heap", row) : component.label(), value.get());
            }
        }
        return columns.build(rows, sum.finite());
    }

    private <P> List<Message> explain(Component<P> component) {
        searches.budget.check();
        Optional<NimValue> value = sum.knownValue(component);
        // A theorem's winning move is for the part alone in normal play, and may lose anywhere else.
        boolean decides = parts == 1 || sum.decisive().filter(component::isAt).isPresent();
        boolean outcomeIsEnough = (decides && !position.isMisere())
                || value.filter(NimValue::isZero).isPresent();
        if (value.isEmpty() && !outcomeIsEnough) {
            return decides ? List.of(REASONS.say("misere.won.part", component.label())) : List.of();
        }
        List<Message> theorem = component.theorems().explain(component.part(), outcomeIsEnough, searches.budget);
        return theorem.isEmpty() && value.isPresent() ? List.of(byMex(component, value.get())) : theorem;
    }

    private <P> Message byMex(Component<P> component, NimValue value) {
        if (!value.isFinite()) {
            return REASONS.say(
                    value.exits().isEmpty() ? "infinite.bare" : "infinite", component.label(), Brief.of(value));
        }
        GeneralSolver<P> solver = searches.of(component.rules());
        TreeSet<BigInteger> reached = new TreeSet<>();
        int count = 0;
        for (List<P> option : component.rules().options(component.part())) {
            searches.budget.check();
            NimValue optionValue = solver.valueOfSum(option);
            if (!optionValue.isFinite()) {
                return REASONS.say("value.among.cycles", component.label(), value);
            }
            if (++count > MOST_OPTIONS_READ) {
                return REASONS.say("value", component.label(), Brief.of(value));
            }
            reached.add(optionValue.toBigInteger());
        }
        return count == 0
                ? REASONS.say("terminal", component.label())
                : REASONS.say("mex", component.label(), Brief.of(asRuns(reached)), value);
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

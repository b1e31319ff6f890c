package quiver.theory.impartial.internal.solve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.OutcomeTheorem;
import quiver.theory.impartial.internal.rules.Theorems;

/**
 * The normal-play value of a sum. A part whose value is costly, but known not to be 0, is put aside. Its value is never
 * computed if a twin cancels it, or if everything else adds up to 0.
 */
final class SumValue {

    final Position position;

    /** One part from each pair that cancelled without being valued. */
    final List<Component<?>> twins = new ArrayList<>();

    final List<Component<?>> infinite = new ArrayList<>();

    private final Searches searches;
    private final Map<List<Object>, Component<?>> unvalued = new LinkedHashMap<>();
    private NimValue finite = NimValue.ZERO;
    private @Nullable Component<?> decisive;
    private boolean skippedOptions;

    /** With {@code winnerOnly}, even cheap values are put aside, and only {@link #winner} may be asked. */
    SumValue(Position position, Searches searches, boolean winnerOnly) {
        this.position = position;
        this.searches = searches;
        for (int i = 0; i < position.terms().size(); i++) {
            add(position.terms().get(i), i, winnerOnly);
        }
        if (unvalued.size() == 1 && finite.isZero() && infinite.isEmpty()) {
            decisive = unvalued.values().iterator().next();
        } else {
            for (Component<?> component : unvalued.values()) {
                finite = finite.plus(valueOf(component));
            }
        }
    }

    private <P> void add(Term<P> term, int termIndex, boolean winnerOnly) {
        GeneralSolver<P> solver = searches.of(term.rules());
        OutcomeTheorem<P> theorem = Theorems.of(term.rules()).outcomeTheorem().orElse(null);
        for (int i = 0; i < term.parts().size(); i++) {
            searches.budget.check();
            P part = term.parts().get(i);
            if (theorem == null || !winnerOnly && theorem.isCheap(part)) {
                NimValue value = solver.value(part);
                if (value.isFinite()) {
                    finite = finite.plus(value);
                } else {
                    infinite.add(Component.at(term, termIndex, i));
                }
            } else if (!theorem.isLost(part, searches.budget)) {
                putAside(List.of(theorem.nameOf(part), theorem.format(part)), Component.at(term, termIndex, i));
            }
        }
    }

    private void putAside(List<Object> key, Component<?> component) {
        if (unvalued.remove(key) == null) {
            unvalued.put(key, component);
        } else {
            twins.add(component);
        }
    }

    /** The xor of the finite values, without the {@link #decisive} part. */
    NimValue finite() {
        return finite;
    }

    /** The one part, if any, that wins the sum without having been valued. */
    Optional<Component<?>> decisive() {
        return Optional.ofNullable(decisive);
    }

    Optional<NimValue> total() {
        if (decisive != null) {
            return Optional.empty();
        }
        NimValue total = finite;
        for (Component<?> component : infinite.subList(0, Math.min(2, infinite.size()))) {
            total = total.plus(valueOf(component));
        }
        return Optional.of(total);
    }

    Winner winner() {
        return decisive != null ? Winner.FIRST : total().orElseThrow().winner();
    }

    /** The part's value, unless that would be new and costly work. */
    <P> Optional<NimValue> knownValue(Component<P> component) {
        if (!isOpaque(component)) {
            return Optional.of(valueOf(component));
        }
        boolean lost = component.theorems().outcomeTheorem().orElseThrow().isLost(component.part(), searches.budget);
        return lost ? Optional.of(NimValue.ZERO) : Optional.empty();
    }

    /** The moves to a total of 0. The sum must be one that the first player wins. */
    Iterable<Choice<?>> choicesToZero() {
        return Lazy.flatMap(Component.of(position), this::choicesToZero);
    }

    /** Those of {@link #choicesToZero()} that are made in one part. */
    Iterable<Choice<?>> choicesToZero(Component<?> component) {
        searches.budget.check();
        if (!infinite.isEmpty()) {
            return component.isAt(infinite.get(0)) ? choicesOfValue(component, finite) : List.of();
        }
        if (decisive != null && component.isAt(decisive)) {
            return lostChoices(component);
        }
        if (decisive != null || isOpaque(component)) {
            skippedOptions = true;
            return List.of();
        }
        return choicesOfValue(component, valueOf(component).plus(finite));
    }

    /** Whether {@link #choicesToZero} has passed over moves that might win. */
    boolean skippedOptions() {
        return skippedOptions;
    }

    private <P> Iterable<Choice<?>> lostChoices(Component<P> component) {
        OutcomeTheorem<P> theorem = component.theorems().outcomeTheorem().orElseThrow();
        skippedOptions |= !theorem.findsEveryOption(component.part());
        return component.choices(theorem.lostOptions(component.part(), searches.budget));
    }

    private <P> Iterable<Choice<?>> choicesOfValue(Component<P> component, NimValue value) {
        skippedOptions |= !component.theorems().findsEveryOption(component.part());
        return component.choices(searches.of(component.rules()).optionsOfValue(component.part(), value));
    }

    /** Whether only the part's outcome is at hand, and not the values of its options. */
    private <P> boolean isOpaque(Component<P> component) {
        OutcomeTheorem<P> theorem = component.theorems().outcomeTheorem().orElse(null);
        P part = component.part();
        return theorem != null
                && !theorem.isCheap(part)
                && (decisive != null || !unvalued.containsKey(List.of(theorem.nameOf(part), theorem.format(part))));
    }

    private <P> NimValue valueOf(Component<P> component) {
        return searches.of(component.rules()).value(component.part());
    }
}

package quiver.theory.impartial.internal.solve;

import static quiver.theory.internal.TheoryMessages.REASONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.Tame;
import quiver.theory.impartial.internal.rules.Theorems;
import quiver.theory.impartial.internal.text.Brief;

/**
 * A misère sum of {@link Tame} games, at any size, by Bouton's rule: it is lost when its normal value is 0, except that
 * a sum of fickle parts alone is lost when that value is 1.
 */
final class TamePlay implements Solution {
    private static final NimValue ONE = NimValue.of(1);

    private final Searches searches;
    private final SumValue sum;
    private long firmParts;
    private long fickleOnes;

    TamePlay(Position position, Searches searches) {
        this.searches = searches;
        this.sum = new SumValue(position, searches, false);
        for (Component<?> component : Component.of(position)) {
            searches.budget.check();
            if (!isFickle(component)) {
                firmParts++;
            } else if (!sum.knownValue(component).orElseThrow().isZero()) {
                fickleOnes++;
            }
        }
    }

    static boolean covers(Position position) {
        return position.terms().stream()
                .allMatch(term -> Theorems.of(term.rules()).tame().isPresent());
    }

    @Override
    public Winner winner() {
        return firmParts > 0 ? sum.winner() : sum.finite().plus(ONE).winner();
    }

    @Override
    public Optional<NimValue> nimValue() {
        return firmParts > 0 ? sum.total() : Optional.of(sum.finite().plus(ONE));
    }

    @Override
    public Iterable<Choice<?>> winningChoices() {
        return Lazy.flatMap(Component.of(sum.position), this::winningChoices);
    }

    private <P> Iterable<Choice<?>> winningChoices(Component<P> component) {
        boolean fickle = isFickle(component);
        Iterable<Choice<?>> toZero = sum.winner() == Winner.FIRST ? sum.choicesToZero(component) : List.of();
        if (firmParts > (fickle ? 0 : 1)) {
            return toZero;
        }
        NimValue others = NimValue.of(fickleOnes % 2);
        others = fickle ? others.plus(sum.knownValue(component).orElseThrow()) : others;

        return Lazy.concat(
                component.choices(tame(component).fickleOptions(component.part(), others.plus(ONE), searches.budget)),
                Lazy.filter(toZero, choice -> !leavesFickle(choice)));
    }

    private <P> boolean isFickle(Component<P> component) {
        return tame(component).isFickle(component.part(), searches.budget);
    }

    private <P> boolean leavesFickle(Choice<P> choice) {
        return tame(choice.from()).isFickle(choice.option().get(0), searches.budget);
    }

    private static <P> Tame<P> tame(Component<P> component) {
        return component.theorems().tame().orElseThrow();
    }

    @Override
    public boolean foundEveryChoice() {
        return !sum.skippedOptions();
    }

    @Override
    public List<Message> reason() {
        if (!sum.position.moves().iterator().hasNext()) {
            return List.of(REASONS.say("misere.no.move"));
        }
        List<Message> steps = new ArrayList<>(List.of(REASONS.say("misere.tame")));
        steps.addAll(new Explanation(sum, searches).ofValues());
        sum.position.terms().stream()
                .flatMap(term -> Theorems.of(term.rules()).tame().flatMap(Tame::fickleParts).stream())
                .distinct()
                .forEach(steps::add);
        if (firmParts == 0) {
            steps.add(REASONS.say(fickleOnes % 2 == 0 ? "misere.even" : "misere.odd", fickleOnes));
            return steps;
        }
        if (sum.total().isPresent()) {
            NimValue total = sum.finite();
            steps.add(total.isZero() ? REASONS.say("normal.loss") : REASONS.say("normal.win", Brief.of(total)));
        }
        steps.add(REASONS.say("misere.firm"));
        return steps;
    }
}

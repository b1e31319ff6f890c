package quiver.theory.impartial.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.Lazy;
import quiver.theory.impartial.internal.Tame;
import quiver.theory.impartial.internal.text.Brief;
import quiver.theory.impartial.internal.text.SumWording;

/**
 * A misère sum of {@link Tame} games, at any size, by Bouton's rule: it is lost when its normal value is 0, except that
 * a sum of fickle parts alone is lost when that value is 1.
 */
final class TamePlay implements Analysis {
    private static final NimValue ONE = NimValue.of(1);

    private final Searches searches;
    private final Budget budget;
    private final Tally tally;
    private long firmParts;
    private long fickleOnes;

    TamePlay(Position position, Searches searches) {
        this.searches = searches;
        this.budget = searches.budget();
        this.tally = new Tally(position, searches, false);
        for (Component<?> component : Component.of(position)) {
            budget.check();
            if (!isFickle(component)) {
                firmParts++;
            } else if (!tally.knownValue(component).orElseThrow().isZero()) {
                fickleOnes++;
            }
        }
    }

    @Override
    public Winner winner() {
        return firmParts > 0 ? tally.winner() : tally.finite().plus(ONE).winner();
    }

    @Override
    public Optional<NimValue> nimValue() {
        return firmParts > 0 ? tally.total() : Optional.of(tally.finite().plus(ONE));
    }

    @Override
    public Iterable<Choice<?>> winningChoices() {
        return Lazy.flatMap(Component.of(tally.position()), this::winningChoices);
    }

    private <P> Iterable<Choice<?>> winningChoices(Component<P> component) {
        boolean fickle = isFickle(component);
        Iterable<Choice<?>> toZero = tally.winner() == Winner.FIRST ? tally.choicesToZero(component) : List.of();
        if (firmParts > (fickle ? 0 : 1)) {
            return toZero;
        }
        NimValue others = NimValue.of(fickleOnes % 2);
        others = fickle ? others.plus(tally.knownValue(component).orElseThrow()) : others;
        Tame<P> rules = (Tame<P>) component.rules();
        return Lazy.concat(
                component.choices(rules.fickleOptions(component.part(), others.plus(ONE), budget)),
                Lazy.filter(toZero, choice -> !leavesFickle(choice)));
    }

    private <P> boolean isFickle(Component<P> component) {
        return ((Tame<P>) component.rules()).isFickle(component.part(), budget);
    }

    private <P> boolean leavesFickle(Choice<P> choice) {
        return ((Tame<P>) choice.from().rules()).isFickle(choice.option().get(0), budget);
    }

    @Override
    public boolean foundEveryChoice() {
        return !tally.skippedOptions();
    }

    @Override
    public List<Phrase> reason() {
        if (!tally.position().moves().iterator().hasNext()) {
            return List.of(SumWording.MISERE_NO_MOVE.with());
        }
        List<Phrase> steps = new ArrayList<>(List.of(SumWording.MISERE_TAME.with()));
        steps.addAll(new Explanation(tally, searches).ofValues());
        if (firmParts == 0) {
            steps.add((fickleOnes % 2 == 0 ? SumWording.MISERE_EVEN : SumWording.MISERE_ODD).with(fickleOnes));
            return steps;
        }
        if (tally.total().isPresent()) {
            NimValue total = tally.finite();
            steps.add(total.isZero() ? SumWording.NORMAL_LOSS.with() : SumWording.NORMAL_WIN.with(Brief.of(total)));
        }
        steps.add(SumWording.MISERE_FIRM.with());
        return steps;
    }
}

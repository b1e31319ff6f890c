package quiver.theory.impartial.internal.solve;

import static quiver.theory.internal.TheoryMessages.REASONS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.Theorems;

/** A sum in which the player who cannot move loses: the winning moves are those to a total nim value of 0. */
final class NormalPlay implements Solution {
    private final Searches searches;
    private final SumValue sum;
    private boolean droppedIdleMoves;

    NormalPlay(Position position, Searches searches) {
        this.searches = searches;
        this.sum = new SumValue(position, searches, false);
    }

    @Override
    public Winner winner() {
        return sum.winner();
    }

    @Override
    public Optional<NimValue> nimValue() {
        return sum.total();
    }

    @Override
    public Iterable<Choice<?>> winningChoices() {
        boolean canCycle = sum.position.terms().stream().anyMatch(this::canCycle);
        return canCycle ? progressing() : sum.choicesToZero();
    }

    private <P> boolean canCycle(Term<P> term) {
        if (!Theorems.of(term.rules()).mayCycle()) {
            return false;
        }
        GeneralSolver<P> solver = searches.of(term.rules());
        return term.parts().stream().anyMatch(part -> solver.counter(List.of(part)) != 0);
    }

    /**
     * A move to value 0 keeps the win, but a player could go round a cycle with such moves for ever. Two kinds cannot
     * go on: a move out of reach of all cycles, and the move that lowers the sum of Fraenkel's counters most.
     */
    private Iterable<Choice<?>> progressing() {
        List<Choice<?>> amongCycles = new ArrayList<>();
        for (Component<?> component : Component.of(sum.position)) {
            if (counter(component) != 0) {
                sum.choicesToZero(component).forEach(amongCycles::add);
            }
        }
        amongCycles.sort(Comparator.comparingLong(this::change));
        long best = amongCycles.isEmpty() ? 0 : change(amongCycles.get(0));
        droppedIdleMoves = amongCycles.removeIf(choice -> counter(choice) != 0 && (best >= 0 || change(choice) > best));
        Iterable<Component<?>> ending = Lazy.filter(Component.of(sum.position), part -> counter(part) == 0);
        return Lazy.concat(amongCycles, Lazy.flatMap(ending, sum::choicesToZero));
    }

    private long change(Choice<?> choice) {
        return counter(choice) - counter(choice.from());
    }

    private <P> long counter(Component<P> component) {
        return searches.of(component.rules()).counter(List.of(component.part()));
    }

    private <P> long counter(Choice<P> choice) {
        return searches.of(choice.from().rules()).counter(choice.option());
    }

    @Override
    public boolean foundEveryChoice() {
        return !sum.skippedOptions() && !droppedIdleMoves;
    }

    @Override
    public List<Message> reason() {
        List<Message> reason = new Explanation(sum, searches).ofNormalPlay();
        if (droppedIdleMoves) {
            reason.add(REASONS.say("progress"));
        }
        return reason;
    }
}

package quiver.theory.impartial.internal.solve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.BuiltIn;
import quiver.theory.impartial.internal.Cyclic;
import quiver.theory.impartial.internal.Lazy;
import quiver.theory.impartial.internal.text.SumWording;

/** A sum in which the player who cannot move loses: the winning moves are those to a total nim value of 0. */
final class NormalPlay implements Analysis {
    private final Searches searches;
    private final Tally tally;
    private boolean droppedIdleMoves;

    NormalPlay(Position position, Searches searches) {
        this.searches = searches;
        this.tally = new Tally(position, searches, false);
    }

    @Override
    public Winner winner() {
        return tally.winner();
    }

    @Override
    public Optional<NimValue> nimValue() {
        return tally.total();
    }

    @Override
    public Iterable<Choice<?>> winningChoices() {
        boolean canCycle = tally.position().terms().stream().anyMatch(this::canCycle);
        return canCycle ? progressing() : tally.choicesToZero();
    }

    private <P> boolean canCycle(Term<P> term) {
        if (term.rules() instanceof BuiltIn && !(term.rules() instanceof Cyclic)) {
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
        for (Component<?> component : Component.of(tally.position())) {
            if (counter(component) != 0) {
                tally.choicesToZero(component).forEach(amongCycles::add);
            }
        }
        amongCycles.sort(Comparator.comparingLong(this::change));
        long best = amongCycles.isEmpty() ? 0 : change(amongCycles.get(0));
        droppedIdleMoves = amongCycles.removeIf(choice -> counter(choice) != 0 && (best >= 0 || change(choice) > best));
        Iterable<Component<?>> ending = Lazy.filter(Component.of(tally.position()), part -> counter(part) == 0);
        return Lazy.concat(amongCycles, Lazy.flatMap(ending, tally::choicesToZero));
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
        return !tally.skippedOptions() && !droppedIdleMoves;
    }

    @Override
    public List<Phrase> reason() {
        List<Phrase> reason = new Explanation(tally, searches).ofNormalPlay();
        if (droppedIdleMoves) {
            reason.add(SumWording.PROGRESS.with());
        }
        return reason;
    }
}

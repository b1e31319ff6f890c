package quiver.theory.impartial.internal.solve;

import static quiver.theory.internal.TheoryMessages.REASONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.lists.Lazy;

/** A misère sum that no theorem covers, solved by searching it as a whole. */
final class MiserePlay implements Solution {
    /** The misère nim value is an extra, so it gets only so many more steps. */
    private static final long STEPS_FOR_VALUE = 2_000_000;

    private final Position position;
    private final MisereSolver solver;
    private final List<GamePart<?>> pieces = new ArrayList<>();
    private final int[] firstPieceOfTerm;
    private final Winner winner;
    private final long positionsSearched;
    private boolean droppedIdleMoves;

    MiserePlay(Position position, Searches searches) {
        this.position = position;
        this.solver = searches.misere();
        firstPieceOfTerm = new int[position.terms().size()];
        for (int i = 0; i < firstPieceOfTerm.length; i++) {
            firstPieceOfTerm[i] = pieces.size();
            addPieces(position.terms().get(i), searches.budget);
        }
        winner = solver.winner(pieces);
        positionsSearched = solver.positionsSearched();
    }

    private <P> void addPieces(Term<P> term, Budget budget) {
        for (P part : term.parts()) {
            budget.check();
            pieces.add(new GamePart<>(term.rules(), part));
        }
    }

    @Override
    public Winner winner() {
        return winner;
    }

    @Override
    public Optional<NimValue> nimValue() {
        return solver.value(pieces, STEPS_FOR_VALUE);
    }

    @Override
    public Iterable<Choice<?>> winningChoices() {
        Iterable<Choice<?>> winning = Lazy.filter(
                Lazy.flatMap(Component.of(position), Component::choices),
                choice -> solver.winner(after(choice)) == Winner.SECOND);
        if (solver.counter(pieces) == 0) {
            return winning;
        }
        List<Choice<?>> nearest = new ArrayList<>();
        winning.forEach(nearest::add);
        ToLongFunction<Choice<?>> counter = choice -> solver.counter(after(choice));
        long least = nearest.stream().mapToLong(counter).min().orElse(0);
        droppedIdleMoves = nearest.removeIf(choice -> counter.applyAsLong(choice) > least);
        return nearest;
    }

    private <P> List<GamePart<?>> after(Choice<P> choice) {
        Component<P> from = choice.from();
        List<GamePart<?>> after = new ArrayList<>(pieces);
        after.remove(firstPieceOfTerm[from.termIndex()] + from.partIndex());
        after.addAll(GamePart.of(from.rules(), choice.option()));
        return after;
    }

    @Override
    public boolean foundEveryChoice() {
        return !droppedIdleMoves;
    }

    @Override
    public List<Message> reason() {
        if (!position.moves().iterator().hasNext()) {
            return List.of(REASONS.say("misere.no.move"));
        }
        String count = Text.grouped(positionsSearched);
        Message search = switch (winner) {
            case FIRST -> REASONS.say("misere.win", count);
            case SECOND -> REASONS.say("misere.loss", count);
            case DRAW -> REASONS.say("misere.draw", count);
        };
        return droppedIdleMoves ? List.of(search, REASONS.say("progress")) : List.of(search);
    }
}

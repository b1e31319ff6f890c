package quiver.theory.impartial.internal.solve;

import java.util.List;
import java.util.Optional;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.rules.Theorems;

/** A position whose winner has been found. The rest of a verdict is worked out when it is asked for. */
public interface Solution {
    static Solution of(Position position, Searches searches) {
        if (!position.isMisere()) {
            return new NormalPlay(position, searches);
        }
        if (position.terms().stream()
                .allMatch(term -> Theorems.of(term.rules()).tame().isPresent())) {
            return new TamePlay(position, searches);
        }
        return new MiserePlay(position, searches);
    }

    static Winner winnerOf(Position position, Searches searches) {
        return position.isMisere() ? of(position, searches).winner() : new SumValue(position, searches, true).winner();
    }

    Winner winner();

    Optional<NimValue> nimValue();

    /** Only for a position that the first player wins. */
    Iterable<Choice<?>> winningChoices();

    /** Whether {@link #winningChoices}, once read to its end, left none out. */
    boolean foundEveryChoice();

    List<Message> reason();
}

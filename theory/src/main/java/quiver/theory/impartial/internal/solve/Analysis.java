package quiver.theory.impartial.internal.solve;

import java.util.List;
import java.util.Optional;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.Tame;

/** A position whose winner has been found. The rest of a verdict is worked out when it is asked for. */
public interface Analysis {
    static Analysis of(Position position, Searches searches) {
        if (!position.isMisere()) {
            return new NormalPlay(position, searches);
        }
        if (position.terms().stream().allMatch(term -> term.rules() instanceof Tame)) {
            return new TamePlay(position, searches);
        }
        return new MiserePlay(position, searches);
    }

    static Winner winnerOf(Position position, Searches searches) {
        return position.isMisere() ? of(position, searches).winner() : new Tally(position, searches, true).winner();
    }

    Winner winner();

    Optional<NimValue> nimValue();

    /** Only for a position that the first player wins. */
    Iterable<Choice<?>> winningChoices();

    /** Whether {@link #winningChoices}, once read to its end, left none out. */
    boolean foundEveryChoice();

    List<Phrase> reason();
}

package quiver.theory.impartial.internal.rules;

import static quiver.theory.internal.TheoryMessages.REASONS;

import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;

/**
 * A game that behaves like Nim in misère sums. A part is <em>fickle</em> if it acts as a heap of 0 or 1: its normal
 * value is one of those, and its misère value is the other. In every other part the two values agree.
 */
public interface Tame<P> extends BuiltIn<P> {
    @Override
    default Optional<Tame<P>> tame() {
        return Optional.of(this);
    }

    /** Whether each part can stand for the Nim heap of its value in every misère sum, even beside wild games. */
    default boolean equalsNimHeap() {
        return true;
    }

    /** Which parts act as heaps of 0 and 1, unless that goes without saying. */
    default Optional<Message> fickleParts() {
        return Optional.of(REASONS.say("misere.acts"));
    }

    default boolean isFickle(P part, Budget budget) {
        int value = nimValue(part, budget).orElseThrow().asInt();
        return value == 0 || value == 1;
    }

    /** The fickle options whose normal value is {@code value}, which is 0 or 1. */
    default Iterable<List<P>> fickleOptions(P part, NimValue value, Budget budget) {
        return optionsOfValue(part, value, budget).orElseThrow();
    }
}

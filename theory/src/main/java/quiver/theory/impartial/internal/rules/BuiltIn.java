package quiver.theory.impartial.internal.rules;

import static quiver.theory.internal.TheoryMessages.MOVES;

import quiver.support.Message;
import quiver.theory.impartial.internal.text.Notation;

/** A built-in game: its rules, its theorem, and words for its moves and reasons. Play ends unless it says otherwise. */
public interface BuiltIn<P> extends Theorems<P>, Notation<P> {
    @Override
    default Message rule() {
        return MOVES.say("rule." + name());
    }

    @Override
    default boolean mayCycle() {
        return false;
    }

    @Override
    default boolean mayRepeatOptions() {
        return false;
    }
}

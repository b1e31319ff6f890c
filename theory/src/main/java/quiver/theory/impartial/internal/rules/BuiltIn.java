package quiver.theory.impartial.internal.rules;

import quiver.theory.impartial.internal.text.Notation;

/** A built-in game: its rules, its theorem, and words for its moves and reasons. Play ends unless it says otherwise. */
public interface BuiltIn<P> extends Theorems<P>, Notation<P> {
    @Override
    default boolean mayCycle() {
        return false;
    }

    @Override
    default boolean mayRepeatOptions() {
        return false;
    }
}

package quiver.theory.impartial;

import java.util.List;
import java.util.Optional;
import quiver.support.Budget;

/** Rules that know nim values under normal play without a search: from a formula, or from a table of their own. */
public interface ClosedForm<P> extends Ruleset<P> {
    /** The value, or nothing to leave this part to the general solver, as is right wherever play can cycle. */
    Optional<NimValue> nimValue(P part, Budget budget);

    /** The options that have a finite {@code value}, or nothing to have every option tried. */
    default Optional<Iterable<List<P>>> optionsOfValue(P part, NimValue value, Budget budget) {
        return Optional.empty();
    }
}

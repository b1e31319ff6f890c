package quiver.theory.impartial.internal.rules;

import java.util.List;
import java.util.Optional;
import quiver.support.Budget;

/** A game whose winner is known at any size, while its nim values need a table. */
public interface OutcomeTheorem<P> extends BuiltIn<P> {
    @Override
    default Optional<OutcomeTheorem<P>> outcomeTheorem() {
        return Optional.of(this);
    }

    /** Whether the values of the part and its options take no time worth mentioning. */
    boolean isCheap(P part);

    boolean isLost(P part, Budget budget);

    /** Options that are lost: at least one, if the part is not. */
    Iterable<List<P>> lostOptions(P part, Budget budget);
}

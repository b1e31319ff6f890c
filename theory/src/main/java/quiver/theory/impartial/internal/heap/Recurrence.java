package quiver.theory.impartial.internal.heap;

import java.util.Optional;
import quiver.support.Budget;

/** How one heap game's values follow from the earlier ones, and when they are proved to repeat. */
interface Recurrence {
    /**
     * Adds values until there are {@code count}, for which there is room, or until the budget is spent. Every value
     * left in the table is verified.
     */
    void extend(Values values, int count, Budget budget);

    /** Whether any theorem can prove a period of this game. */
    boolean hasPeriodTheorem();

    Optional<TablePeriod> provePeriod(Values values);

    /** The values so far show that a smaller table will not, or hardly, prove a period. */
    long leastSizeOfProof(Values values);

    /** A guess at the size of table at which {@link #provePeriod} will first succeed. */
    default long sizeWorthProving(Values values) {
        return values.size();
    }
}

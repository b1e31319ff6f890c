package quiver.theory.impartial.internal.heap;

import quiver.support.Budget;

/** Watches a table grow towards a far heap, and tells when neither that heap nor a period will come in time. */
final class Prospects {
    /** Before this part of the time has passed, the pace says more about the compiler than about the game. */
    private static final int FIRST_PART = 10;

    /** The pace may yet rise by this factor. */
    private static final double PACE_FOR_PROOF = 1.5;

    private static final double PACE_FOR_HEAP = 8;

    private final Recurrence recurrence;
    private final Values values;
    private final long heap;
    private final Budget budget;
    private final long allowedNanos;
    private long nanosLeftBefore;
    private int sizeBefore;

    Prospects(Recurrence recurrence, Values values, long heap, Budget budget) {
        this.recurrence = recurrence;
        this.values = values;
        this.heap = heap;
        this.budget = budget;
        allowedNanos = budget.remainingNanos();
        nanosLeftBefore = allowedNanos;
        sizeBefore = values.size();
    }

    /** To be asked after each spell of growth. */
    boolean areHopeless() {
        long nanosLeft = budget.remainingNanos();
        if (allowedNanos == Long.MAX_VALUE || !recurrence.hasPeriodTheorem() || values.size() == sizeBefore) {
            return false;
        }
        double toCome = (double) (values.size() - sizeBefore) / Math.max(1, nanosLeftBefore - nanosLeft) * nanosLeft;
        nanosLeftBefore = nanosLeft;
        sizeBefore = values.size();
        return allowedNanos - nanosLeft >= allowedNanos / FIRST_PART
                && heap > values.size() + PACE_FOR_HEAP * toCome
                && recurrence.leastSizeOfProof(values) > values.size() + PACE_FOR_PROOF * toCome;
    }
}

package quiver.amazons.internal.exact;

import quiver.support.Budget;

/**
 * The work that one {@link Prover} has done, and how much it may. Running out leaves answers open. A unit of work is one
 * position seen, and the other steps count by how much longer they take.
 */
final class Allowance {
    static final int VISIT = 1;
    static final int REDUCTION = 3;
    static final int FORECAST = 10;
    static final int MOVES_A_UNIT = 3;

    private static final int BETWEEN_CHECKS = 1 << 10;

    /** Past the limit, rooms may still be put together from the table, for this much work. */
    private static final int ROOM_LOOK_UPS = 128;

    long work;
    long limit;
    private long nextCheck;
    private Budget budget = Budget.standard();
    private boolean stopped;

    void renew(long mostWork, Budget allowed) {
        budget = allowed;
        work = 0;
        nextCheck = BETWEEN_CHECKS;
        limit = mostWork;
        stopped = false;
    }

    boolean allowsMoves() {
        return work <= limit && !isStopped();
    }

    boolean allowsRooms() {
        return work - ROOM_LOOK_UPS <= limit && !isStopped();
    }

    boolean isStopped() {
        if (work >= nextCheck) {
            nextCheck = work + BETWEEN_CHECKS;
            stopped = budget.isSpent();
        }
        return stopped;
    }
}

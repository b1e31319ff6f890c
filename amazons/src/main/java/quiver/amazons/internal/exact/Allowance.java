package quiver.amazons.internal.exact;

import quiver.support.Budget;

/** The positions that one {@link Prover} has visited, and how many it may. Running out leaves answers open. */
final class Allowance {
    private static final int BETWEEN_CHECKS = 15;

    /** Past the limit, rooms may still be put together from the table, for this many positions. */
    private static final int ROOM_LOOK_UPS = 32;

    long nodes;
    long limit;
    private Budget budget = Budget.standard();
    private boolean stopped;

    void renew(long mostNodes, Budget allowed) {
        budget = allowed;
        nodes = 0;
        limit = mostNodes;
        stopped = false;
    }

    void countNode() {
        if ((++nodes & BETWEEN_CHECKS) == 0 && budget.isSpent()) {
            stopped = true;
        }
    }

    boolean allowsMoves() {
        return !stopped && nodes <= limit;
    }

    boolean allowsRooms() {
        return !stopped && nodes - ROOM_LOOK_UPS <= limit;
    }
}

package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.TranspositionTable.lower;
import static quiver.amazons.internal.exact.TranspositionTable.upper;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.support.Budget;

/** The longest fillings of rooms that hold only the mover's amazons. */
public final class Territories {
    private static final int SHORTEST_TRY = 200;
    private static final int LONGEST_TRY = 16 * SHORTEST_TRY;

    private final TranspositionTable table;
    private final Filler filler;

    public Territories() {
        this(new TranspositionTable());
    }

    Territories(TranspositionTable table) {
        this.table = table;
        filler = new Filler(table);
    }

    /** Exact, unless the budget or about so many {@code nodes} run out first. */
    public Range fill(Board room, Budget budget, long nodes) {
        int bounds = filler.estimate(room, SHORTEST_TRY);
        long left = nodes;
        // A search that went wrong early would never recover, so it restarts often, in another order.
        for (int attempt = 1; lower(bounds) < upper(bounds) && left > 0 && !budget.isSpent(); attempt++) {
            long allowed = Math.min((long) SHORTEST_TRY * Integer.lowestOneBit(attempt), LONGEST_TRY);
            table.growIfCrowded(budget);
            // The longest tries share one order, so that together they make a complete search.
            bounds = filler.improve(room, allowed, allowed >= LONGEST_TRY / 4 ? 0 : attempt);
            left -= allowed;
        }
        return new Range(lower(bounds), upper(bounds));
    }

    /** The same for a territory of either side, as free moves for the mover: negative if it is the opponent's. */
    public Range worth(Board territory, Budget budget, long nodes) {
        Board owned = territory.copy();
        if (!territory.canMove()) {
            owned.pass();
        }
        Range length = fill(owned, budget, nodes);
        return territory.canMove() ? length : length.negated();
    }

    /** A move that begins a filling of a length that {@link #fill} has found; or {@link Moves#NONE}. */
    public int firstMove(Board room, int length) {
        return filler.firstMove(room, length, LONGEST_TRY);
    }
}

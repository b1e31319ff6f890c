package quiver.amazons.internal.exact;

import static quiver.amazons.internal.AmazonsMessages.ENGINE;

import quiver.amazons.internal.board.Board;
import quiver.support.Budget;

/**
 * A map from boards to numbers that are not negative. It compares whole boards, so it cannot err, and keeps them in one
 * array, since a look-up through objects would wait on memory twice. A slot is the mover's and the opponent's sets, each
 * with the empty squares added, and then the number plus one.
 */
final class BoardMap {
    static final int MISSING = -1;

    private static final int SLOT = 5;
    private static final long ODD = 0x9e3779b97f4a7c15L;
    private static final int MOST_BITS = 28;

    private final Budget budget;
    private int bits = 6;
    private long[] slots = new long[SLOT << bits];
    private int size;

    BoardMap(Budget budget) {
        this.budget = budget.withMemory(Math.min(budget.memoryBytes(), (long) SLOT * Long.BYTES << MOST_BITS));
    }

    int size() {
        return size;
    }

    int get(Board board) {
        return (int) slots[slotOf(board) + 4] - 1;
    }

    void put(Board board, int number) {
        if (++size > 5 << bits - 3) {
            grow();
        }
        int at = slotOf(board);
        slots[at] = board.emptyLow | board.moverLow;
        slots[at + 1] = board.emptyHigh | board.moverHigh;
        slots[at + 2] = board.emptyLow | board.opponentLow;
        slots[at + 3] = board.emptyHigh | board.opponentHigh;
        slots[at + 4] = number + 1L;
    }

    private int slotOf(Board board) {
        long low = board.emptyLow;
        long high = board.emptyHigh;
        return slotOf(low | board.moverLow, high | board.moverHigh, low | board.opponentLow, high | board.opponentHigh);
    }

    private int slotOf(long a, long b, long c, long d) {
        int at = SLOT * (int) ((((a * ODD + c) * ODD + b) * ODD + d) * ODD >>> Long.SIZE - bits);
        while (slots[at + 4] != 0
                && (slots[at] != a || slots[at + 1] != b || slots[at + 2] != c || slots[at + 3] != d)) {
            at = at + SLOT == slots.length ? 0 : at + SLOT;
        }
        return at;
    }

    private void grow() {
        long[] old = slots;
        budget.requireMemory(3L * old.length * Long.BYTES, ENGINE.say("memory.value"));
        slots = new long[SLOT << ++bits];
        for (int at = 0; at < old.length; at += SLOT) {
            if (old[at + 4] != 0) {
                System.arraycopy(old, at, slots, slotOf(old[at], old[at + 1], old[at + 2], old[at + 3]), SLOT);
            }
        }
    }
}

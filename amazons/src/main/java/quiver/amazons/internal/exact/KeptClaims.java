package quiver.amazons.internal.exact;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.support.Budget;

/** What the slots of a certificate's reader will hold. Of a claim's two slots, it takes the one with the smaller proof. */
final class KeptClaims {
    private static final int FEWEST_BITS = 8;
    private static final int MOST_BITS = 22;
    private static final int WORK_A_CLAIM = 64;
    /** A slot is a board, then the turn, and then the proof's size above the free moves. */
    private static final int WORDS = Board.WORDS + 2;

    final int bits;
    private final long[] slots;
    private final long[] words = new long[WORDS - 1];
    private final TranspositionTable.Key key = new TranspositionTable.Key();

    /** For a proof that took so much work. It takes at most an eighth of the budget's memory. */
    KeptClaims(long work, Budget budget) {
        long count = Math.min(work / WORK_A_CLAIM, budget.memoryBytes() / 16 / (WORDS * Long.BYTES));
        bits = Math.max(FEWEST_BITS, Math.min(MOST_BITS, Long.SIZE - Long.numberOfLeadingZeros(count)));
        slots = new long[WORDS << bits];
    }

    /** A slot that proves the claim, or -1. */
    int find(Board board, boolean winnerMoves, int free) {
        int first = load(board, winnerMoves);
        for (int slot = first; slot < first + 2; slot++) {
            int at = slot * WORDS;
            if (Arrays.equals(words, 0, words.length, slots, at, at + words.length)
                    && (short) slots[at + words.length] <= free) {
                return slot;
            }
        }
        return -1;
    }

    int keep(Board board, boolean winnerMoves, int free, long size) {
        int slot = load(board, winnerMoves);
        slot += slots[slot * WORDS + words.length] <= slots[(slot + 1) * WORDS + words.length] ? 0 : 1;
        System.arraycopy(words, 0, slots, slot * WORDS, words.length);
        slots[slot * WORDS + words.length] = size + 1 << Short.SIZE | (char) free;
        return slot;
    }

    /** Returns the first of the claim's two slots. */
    private int load(Board board, boolean winnerMoves) {
        board.store(words, 0);
        words[Board.WORDS] = winnerMoves ? 1 : 2;
        return (int) key.set(0, board).first & (1 << bits) - 2;
    }
}

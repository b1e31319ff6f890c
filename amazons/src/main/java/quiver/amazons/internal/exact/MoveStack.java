package quiver.amazons.internal.exact;

import java.util.Arrays;
import quiver.amazons.internal.board.Moves;

/** The scored moves of every level of a depth-first search, in one array. Higher scores come first. */
final class MoveStack {
    private long[] entries = new long[1 << 10];
    private int size;

    int size() {
        return size;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    void push(int move, int score) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = (long) score << Moves.BITS | move;
    }

    int move(int index) {
        return (int) entries[index] & (1 << Moves.BITS) - 1;
    }

    int score(int index) {
        return (int) (entries[index] >> Moves.BITS);
    }

    void setScore(int index, int score) {
        entries[index] = (long) score << Moves.BITS | move(index);
    }

    /** Brings the best of the moves from {@code index} up to {@code end} to {@code index}, and returns it. */
    int takeBest(int index, int end) {
        int best = index;
        long bestEntry = entries[index];
        for (int i = index + 1; i < end; i++) {
            if (entries[i] > bestEntry) {
                best = i;
                bestEntry = entries[i];
            }
        }
        entries[best] = entries[index];
        entries[index] = bestEntry;
        return move(index);
    }
}

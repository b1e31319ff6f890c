package quiver.amazons.internal.exact;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.support.Budget;

/**
 * Proved bounds on a small number, by position, shared by threads without locks. An entry is two longs:
 *
 * <pre>
 * first    the first hash, xor the second long, so that an entry torn by two writers matches nothing
 * second   bits 0-8 lower bound   9-17 upper bound   18-23 log of the work   24-63 the second hash
 * </pre>
 *
 * Up to 26 bits of the first hash choose a bucket of four entries, which leaves 78 to tell positions apart: a look-up
 * finds the wrong position at odds below 2^-76, if the hashes are as good as random.
 */
final class TranspositionTable {
    static final int LEAST = -255;
    static final int MOST = 255;
    /** The bounds of a position that is not in the table. */
    static final int UNKNOWN = bounds(LEAST, MOST);

    private static final int BUCKET = 8;
    private static final int FIRST_SIZE = 1 << 13;
    private static final int LARGEST_SIZE = BUCKET << 26;
    private static final int SAMPLE = 1 << 10;
    private static final int NANOS_TO_GROW_A_BYTE = 5;
    private static final int BOUNDS_MASK = (1 << 18) - 1;
    private static final long CHECK_MASK = -1L << 24;

    private long[] entries = new long[FIRST_SIZE];

    /** The two hashes of a position; each thread reuses its own. */
    static final class Key {
        long first;
        long second;

        Key set(long salt, Board board) {
            first = chain(salt, 0x9e3779b97f4a7c15L, board);
            second = chain(~salt, 0xd6e8feb86659fd93L, board);
            return this;
        }

        private static long chain(long seed, long odd, Board board) {
            long hash = mix(mix(seed ^ board.emptyLow, odd) ^ board.emptyHigh, odd);
            hash = mix(mix(hash ^ board.moverLow, odd) ^ board.moverHigh, odd);
            hash = mix(mix(hash ^ board.opponentLow, odd) ^ board.opponentHigh, odd);
            return hash ^ hash >>> 32;
        }

        private static long mix(long value, long odd) {
            long mixed = (value ^ value >>> 32) * odd;
            return (mixed ^ mixed >>> 29) * odd;
        }
    }

    static int bounds(int lower, int upper) {
        return lower - LEAST | upper - LEAST << 9;
    }

    static int lower(int bounds) {
        return (bounds & 511) + LEAST;
    }

    static int upper(int bounds) {
        return (bounds >> 9) + LEAST;
    }

    int find(Key key) {
        int bucket = bucket(key.first);
        for (int at = bucket; at < bucket + BUCKET; at += 2) {
            long data = entries[at + 1];
            if (matches(entries[at], data, key)) {
                return (int) data & BOUNDS_MASK;
            }
        }
        return UNKNOWN;
    }

    /** Tightens a position's bounds. A new position replaces the one in its bucket that took the least work. */
    void narrow(Key key, int lower, int upper, long work) {
        int bucket = bucket(key.first);
        int slot = bucket;
        int known = UNKNOWN;
        int effort = Long.SIZE - Long.numberOfLeadingZeros(work + 1);
        for (int at = bucket; at < bucket + BUCKET; at += 2) {
            long data = entries[at + 1];
            if (matches(entries[at], data, key)) {
                slot = at;
                known = (int) data & BOUNDS_MASK;
                effort = Math.max(effort, effort(data));
                break;
            }
            slot = effort(data) < effort(entries[slot + 1]) ? at : slot;
        }
        int tighter = bounds(Math.max(lower, lower(known)), Math.min(upper, upper(known)));
        put(slot, key.first, key.second & CHECK_MASK | effort << 18 | tighter);
    }

    /** What the stored bounds on a margin say of one target. */
    Answer recall(Key key, int target) {
        int known = find(key);
        return lower(known) >= target ? Answer.YES : upper(known) < target ? Answer.NO : Answer.OPEN;
    }

    /** Keeps an answer as a bound on the margin, if it is proved, and returns it. */
    Answer store(Key key, int target, Answer answer, long work) {
        if (answer != Answer.OPEN) {
            narrow(key, answer == Answer.YES ? target : LEAST, answer == Answer.YES ? MOST : target - 1, work);
        }
        return answer;
    }

    int capacity() {
        return entries.length / 2;
    }

    private long bytes() {
        return (long) entries.length * Long.BYTES;
    }

    /** Doubles the table, while no thread uses it, if it is half full and the budget has the room and the time. */
    void growIfCrowded(Budget budget) {
        int used = 0;
        for (int at = 0; at < SAMPLE; at += 2) {
            used += entries[at] != 0 ? 1 : 0;
        }
        if (used > SAMPLE / 4 && mayGrow(budget)) {
            grow();
        }
    }

    private boolean mayGrow(Budget budget) {
        return 3 * bytes() <= budget.memoryBytes()
                && entries.length < LARGEST_SIZE
                && budget.remainingNanos() > NANOS_TO_GROW_A_BYTE * bytes();
    }

    private void grow() {
        long[] old = entries;
        entries = new long[2 * old.length];
        for (int at = 0; at < old.length; at += 2) {
            long first = old[at] ^ old[at + 1];
            int slot = bucket(first);
            // A torn entry may point anywhere; it is dropped.
            if (old[at + 1] != 0 && (slot & old.length - 1) == (at & -BUCKET)) {
                while (entries[slot + 1] != 0) {
                    slot += 2;
                }
                put(slot, first, old[at + 1]);
            }
        }
    }

    void clear() {
        if (entries.length == FIRST_SIZE) {
            Arrays.fill(entries, 0);
        } else {
            entries = new long[FIRST_SIZE];
        }
    }

    /** Doubles the table until it has room for so many entries, or the budget has none. */
    void reserve(long count, Budget budget) {
        while (capacity() < count && mayGrow(budget)) {
            grow();
        }
    }

    private void put(int slot, long first, long data) {
        entries[slot] = first ^ data;
        entries[slot + 1] = data;
    }

    private int bucket(long first) {
        return (int) first & entries.length - BUCKET;
    }

    private static boolean matches(long lock, long data, Key key) {
        return (lock ^ data) == key.first && ((data ^ key.second) & CHECK_MASK) == 0;
    }

    private static int effort(long data) {
        return (int) data >> 18 & 63;
    }
}

package quiver.theory.partizan.internal;

import java.util.Arrays;

/** Remembers an int for a pair of ints, and may forget. It grows with use, up to a size in bytes. */
final class PairCache {
    static final int MISSING = -1;

    /** A slot is the two keys and the value plus one, so that a slot of zeros reads as missing. */
    private static final int SLOT_INTS = 3;

    private static final int FIRST_BITS = 6;
    private static final int MOST_BITS = 28;

    private final long mostBytes;
    private int bits = FIRST_BITS;
    private int[] slots = new int[SLOT_INTS << FIRST_BITS];
    private int putsBeforeGrowing = 1 << FIRST_BITS - 1;

    PairCache(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    int get(int first, int second) {
        int at = slotOf(first, second);
        return slots[at] == first && slots[at + 1] == second ? slots[at + 2] - 1 : MISSING;
    }

    void put(int first, int second, int value) {
        if (--putsBeforeGrowing == 0) {
            grow();
        }
        store(first, second, value + 1);
    }

    void clear() {
        Arrays.fill(slots, 0);
    }

    private void store(int first, int second, int stored) {
        int at = slotOf(first, second);
        slots[at] = first;
        slots[at + 1] = second;
        slots[at + 2] = stored;
    }

    private int slotOf(int first, int second) {
        long mixed = (first * 0xD1B54A32D192ED03L + second) * 0x9E3779B97F4A7C15L;
        return SLOT_INTS * (int) (mixed >>> Long.SIZE - bits);
    }

    private void grow() {
        if (bits == MOST_BITS || 2L * slots.length * Integer.BYTES > mostBytes) {
            return;
        }
        int[] old = slots;
        putsBeforeGrowing = 1 << bits - 1;
        slots = new int[SLOT_INTS << ++bits];
        for (int at = 0; at < old.length; at += SLOT_INTS) {
            if (old[at + 2] != 0) {
                store(old[at], old[at + 1], old[at + 2]);
            }
        }
    }
}

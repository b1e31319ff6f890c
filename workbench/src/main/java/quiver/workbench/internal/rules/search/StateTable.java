package quiver.workbench.internal.rules.search;

import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.workbench.internal.rules.compile.Box;

/** An int for each state. A state's slot is its cell in the box, or else the complement of its entry in a hash table. */
final class StateTable {
    static final int UNKNOWN = -1;
    static final int MOST_ENTRIES = 5_000_000;

    private static final int FIRST_BUCKETS = 1024;
    private static final int BYTES_AN_ENTRY = 64;
    private static final Message THE_SEARCH = RULE_ERRORS.say("memory.search");

    private final Box box;
    private final Budget budget;
    private final LongArrayList numbers = new LongArrayList();
    private final IntArrayList starts = IntArrayList.of(0);
    private final IntArrayList values = new IntArrayList();

    /** Scans wait mostly for memory, so cells are shorts until a value needs more. One of the two is empty. */
    private short[] narrowCells;

    private int[] wideCells = new int[0];

    /** Open addressing; a bucket holds an entry plus one. */
    private int[] buckets = new int[FIRST_BUCKETS];

    StateTable(Box box, Budget budget) {
        this.box = box;
        this.budget = budget;
        narrowCells = new short[(int) box.cells()];
        Arrays.fill(narrowCells, (short) UNKNOWN);
    }

    boolean isWide() {
        return wideCells.length > 0;
    }

    /** The array that scans read: an {@code int[]} if {@link #isWide}, and else a {@code short[]}. */
    Object cells() {
        return isWide() ? wideCells : narrowCells;
    }

    int entries() {
        return values.size();
    }

    void forgetEntries() {
        numbers.clear();
        starts.size(1);
        values.clear();
        Arrays.fill(buckets, 0);
    }

    /** Adds the state, as unknown, if it is new. */
    int slotOf(long[] state) {
        int cell = box.cellOf(state);
        if (cell >= 0) {
            return cell;
        }
        int bucket = bucketOf(state, 0, state.length);
        for (; buckets[bucket] != 0; bucket = bucket + 1 & buckets.length - 1) {
            int entry = buckets[bucket] - 1;
            if (Arrays.equals(
                    numbers.elements(), starts.getInt(entry), starts.getInt(entry + 1), state, 0, state.length)) {
                return ~entry;
            }
        }
        return ~add(state, bucket);
    }

    long[] stateAt(int slot) {
        return slot >= 0
                ? box.stateAt(slot)
                : Arrays.copyOfRange(numbers.elements(), starts.getInt(~slot), starts.getInt(~slot + 1));
    }

    int get(int slot) {
        return slot < 0 ? values.getInt(~slot) : isWide() ? wideCells[slot] : narrowCells[slot];
    }

    void set(int slot, int value) {
        if (slot >= 0 && value > Short.MAX_VALUE && !isWide()) {
            wideCells = new int[narrowCells.length];
            Arrays.setAll(wideCells, cell -> narrowCells[cell]);
            narrowCells = new short[0];
        }
        if (slot < 0) {
            values.set(~slot, value);
        } else if (isWide()) {
            wideCells[slot] = value;
        } else {
            narrowCells[slot] = (short) value;
        }
    }

    private int add(long[] state, int bucket) {
        int entry = entries();
        if (entry == MOST_ENTRIES) {
            throw RULE_ERRORS.pastLimit("limit.positions", Text.grouped(MOST_ENTRIES));
        }
        budget.requireMemory((long) entry * BYTES_AN_ENTRY + 3L * Long.BYTES * numbers.size(), THE_SEARCH);
        numbers.addElements(numbers.size(), state);
        starts.add(numbers.size());
        values.add(UNKNOWN);
        buckets[bucket] = entry + 1;
        if (2 * entries() > buckets.length) {
            rehash();
        }
        return entry;
    }

    private void rehash() {
        buckets = new int[2 * buckets.length];
        for (int entry = 0; entry < entries(); entry++) {
            int bucket = bucketOf(numbers.elements(), starts.getInt(entry), starts.getInt(entry + 1));
            while (buckets[bucket] != 0) {
                bucket = bucket + 1 & buckets.length - 1;
            }
            buckets[bucket] = entry + 1;
        }
    }

    private int bucketOf(long[] array, int from, int to) {
        long hash = (long) to - from;
        for (int i = from; i < to; i++) {
            hash = ((hash ^ hash >>> 32) + array[i]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Long.numberOfLeadingZeros(buckets.length - 1L));
    }
}

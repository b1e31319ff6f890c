package quiver.amazons.internal.search;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import quiver.amazons.internal.board.Moves;

/**
 * The search tree, in one array. Levels alternate: a position's children are steps, and a step's are the positions
 * after each arrow. Values are for the side that made the node's step or move.
 *
 * <pre>
 * 0 the move, and in the top 11 bits the correction in its prior   1 visits   2 mean   3 minimax   4 prior
 * 5 first child   6 children, and from bit 8 the spare places after them
 * 7 which child was last chosen; while compacting, a negative mark
 * </pre>
 *
 * Threads update the statistics without locks: a lost update costs one visit and corrupts nothing.
 */
final class Tree {
    static final int ROOT = 0;
    static final int LEAF = 0;
    static final int EXPANDING = -1;

    private static final int MOVE = 0;
    private static final int VISITS = 1;
    private static final int MEAN = 2;
    private static final int MINIMAX = 3;
    private static final int PRIOR = 4;
    private static final int FIRST_CHILD = 5;
    private static final int CHILDREN = 6;
    private static final int MARK = 7;
    private static final int FIELDS = 8;
    private static final int LIVE = -1;
    private static final int CHILD_BITS = 8;
    private static final int CORRECTION_ONE = 256;
    private static final int FIRST_CAPACITY = 1 << 12;
    private static final VarHandle SLOTS = MethodHandles.arrayElementVarHandle(int[].class);

    private int[] slots = new int[FIRST_CAPACITY * FIELDS];
    private final AtomicInteger used = new AtomicInteger();

    void clear() {
        used.set(1);
        initialise(ROOT, Moves.NONE, 0.5f, 0);
    }

    int move(int node) {
        return slots[node * FIELDS + MOVE] & (1 << Moves.BITS) - 1;
    }

    /** The log-odds that were added to the evaluation to make the prior. */
    float correction(int node) {
        return (slots[node * FIELDS + MOVE] >> Moves.BITS) * (1f / CORRECTION_ONE);
    }

    int visits(int node) {
        return slots[node * FIELDS + VISITS];
    }

    float mean(int node) {
        return Float.intBitsToFloat(slots[node * FIELDS + MEAN]);
    }

    float minimax(int node) {
        return Float.intBitsToFloat(slots[node * FIELDS + MINIMAX]);
    }

    float prior(int node) {
        return Float.intBitsToFloat(slots[node * FIELDS + PRIOR]);
    }

    /** The first of a node's children, which follow each other; or LEAF or EXPANDING. */
    int firstChild(int node) {
        return (int) SLOTS.getAcquire(slots, node * FIELDS + FIRST_CHILD);
    }

    int childCount(int node) {
        return (int) SLOTS.getAcquire(slots, node * FIELDS + CHILDREN) & (1 << CHILD_BITS) - 1;
    }

    /** The places that are kept for children which the node has yet to get. */
    int spare(int node) {
        return slots[node * FIELDS + CHILDREN] >> CHILD_BITS;
    }

    /** Takes a node's spare places for this thread, and returns how many it got. */
    int claimSpare(int node) {
        return (int) SLOTS.getAndBitwiseAnd(slots, node * FIELDS + CHILDREN, (1 << CHILD_BITS) - 1) >> CHILD_BITS;
    }

    /** The child that was last chosen here, or else the first. */
    int lastChoice(int node) {
        return firstChild(node) + slots[node * FIELDS + MARK];
    }

    void setLastChoice(int node, int child) {
        slots[node * FIELDS + MARK] = child - firstChild(node);
    }

    void addVisits(int node, int count) {
        int visits = visits(node) + count;
        if (visits >= 0) {
            slots[node * FIELDS + VISITS] = visits;
        }
    }

    void setMean(int node, float mean) {
        slots[node * FIELDS + MEAN] = Float.floatToRawIntBits(mean);
    }

    void setMinimax(int node, float value) {
        slots[node * FIELDS + MINIMAX] = Float.floatToRawIntBits(value);
    }

    /** Whether this thread won the right to expand a leaf. */
    boolean claim(int node) {
        return SLOTS.compareAndSet(slots, node * FIELDS + FIRST_CHILD, LEAF, EXPANDING);
    }

    /** The first of so many new places. The caller has made sure that there is {@link #room}. */
    int allocate(int count) {
        return used.getAndAdd(count);
    }

    /** Shows other threads the children of a node that this one has claimed, once they are initialised. */
    void attach(int node, int first, int count, int spare) {
        for (int place = first + count; place < first + count + spare; place++) {
            slots[place * FIELDS + FIRST_CHILD] = LEAF;
        }
        SLOTS.setRelease(slots, node * FIELDS + CHILDREN, count | spare << CHILD_BITS);
        SLOTS.setRelease(slots, node * FIELDS + FIRST_CHILD, first);
    }

    /** How many more nodes fit. */
    int room() {
        return slots.length / FIELDS - used.get();
    }

    long bytes() {
        return (long) slots.length * Integer.BYTES;
    }

    /**
     * Makes room for {@code nodes} more, while no thread searches. The array doubles while it and its copy fit in
     * {@code mostBytes}; after that, the subtrees that were visited least are dropped.
     */
    void makeRoom(int nodes, long mostBytes) {
        while (room() < nodes) {
            if (3 * bytes() <= mostBytes && slots.length < 1 << 30 || slots.length / FIELDS < 2 * nodes) {
                slots = Arrays.copyOf(slots, 2 * slots.length);
            } else {
                for (long leastVisits = 4; room() < slots.length / FIELDS / 2; leastVisits *= 2) {
                    compact(ROOT, leastVisits);
                }
            }
        }
    }

    /** Keeps only what lies under {@code root}, and of that only the children of nodes with enough visits. */
    void compact(int root, long leastVisits) {
        // Children always come after their parent, so one pass can mark them and later slide them down.
        int end = used.get();
        int next = 0;
        slots[root * FIELDS + MARK] = LIVE;
        for (int node = root; node < end; node++) {
            int mark = slots[node * FIELDS + MARK];
            if (mark >= 0) {
                continue;
            }
            slots[node * FIELDS + MARK] = 0;
            System.arraycopy(slots, node * FIELDS, slots, next * FIELDS, FIELDS);
            if (mark != LIVE) {
                slots[(LIVE - 1 - mark) * FIELDS + FIRST_CHILD] = next;
            }
            int first = firstChild(next);
            if (first != LEAF && (next == ROOT || visits(next) >= leastVisits)) {
                for (int child = 0; child < childCount(next) + spare(next); child++) {
                    slots[(first + child) * FIELDS + MARK] = child == 0 ? LIVE - 1 - next : LIVE;
                }
            } else {
                slots[next * FIELDS + FIRST_CHILD] = LEAF;
                slots[next * FIELDS + CHILDREN] = 0;
            }
            next++;
        }
        used.set(next);
    }

    void initialise(int node, int move, float prior, float correction) {
        int at = node * FIELDS;
        int value = Float.floatToRawIntBits(prior);
        slots[at + MOVE] = move | Math.max(-1023, Math.min(1023, (int) (correction * CORRECTION_ONE))) << Moves.BITS;
        slots[at + VISITS] = 0;
        slots[at + MEAN] = value;
        slots[at + MINIMAX] = value;
        slots[at + PRIOR] = value;
        slots[at + FIRST_CHILD] = LEAF;
        slots[at + CHILDREN] = 0;
        slots[at + MARK] = 0;
    }
}

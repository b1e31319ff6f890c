package quiver.theory.impartial.heap;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.internal.heap.HeapTable;
import quiver.theory.impartial.internal.heap.SparseSpace;

/**
 * The rare heaps of the sparse space that has the fewest. A heap is rare if its value has an even number of bits under
 * the mask. Where {@link #usesParity}, one more bit counts: the parity of the stones that a split of the heap leaves.
 */
public final class RareHeaps {
    private final SparseSpace space;
    private final int count;
    private final int last;
    private final List<Integer> first;

    private RareHeaps(SparseSpace space, int count, int last, List<Integer> first) {
        this.space = space;
        this.count = count;
        this.last = last;
        this.first = List.copyOf(first);
    }

    static RareHeaps of(HeapTable table, SparseSpace space, int lastHeap, int mostListed) {
        List<Integer> first = new ArrayList<>();
        int count = 0;
        int last = 0;
        for (int heap = 1; heap <= lastHeap; heap++) {
            if (!space.isCommon(table.get(heap), heap)) {
                last = heap;
                if (count++ < mostListed) {
                    first.add(heap);
                }
            }
        }
        return new RareHeaps(space, count, last, first);
    }

    public int mask() {
        return space.mask();
    }

    public boolean usesParity() {
        return space.usesParity();
    }

    /** Heap 0 is not counted. */
    public int count() {
        return count;
    }

    /** The largest rare heap, or 0 if there is none. */
    public int last() {
        return last;
    }

    /** The smallest rare heaps, as many as were asked for. */
    public List<Integer> first() {
        return first;
    }

    public boolean isRare(int heap, int value) {
        return !space.isCommon(value, heap);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RareHeaps rare
                && space.equals(rare.space)
                && count == rare.count
                && last == rare.last
                && first.equals(rare.first);
    }

    @Override
    public int hashCode() {
        return Objects.hash(space, count, last, first);
    }
}

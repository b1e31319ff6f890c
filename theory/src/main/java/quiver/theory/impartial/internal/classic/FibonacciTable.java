package quiver.theory.impartial.internal.classic;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import quiver.support.Budget;

/**
 * The nim values of Fibonacci Nim. A heap's value can only rise with the limit, so each heap keeps just its steps: pairs
 * of a limit and the value from that limit on.
 */
record FibonacciTable(int[][] steps) {
    static final FibonacciTable EMPTY = new FibonacciTable(new int[0][]);

    /**
     * Each new heap reaches a smaller one by a larger take than the last did, so the smaller one only climbs its steps.
     * Heaps are filed by the value that they have climbed to, and the largest under a value is the least take to it.
     */
    static FibonacciTable compute(int heaps, Budget budget) {
        int[][] steps = new int[heaps][];
        int[] cursor = new int[heaps];
        List<BitSet> byValue = new ArrayList<>(List.of(new BitSet()));
        // For each heap, a linked list of the smaller ones that climb when it is reached.
        int[] firstDue = new int[heaps];
        int[] nextDue = new int[heaps];
        Arrays.fill(firstDue, -1);
        long bytes = 0;
        for (int heap = 0; heap < heaps; heap++) {
            budget.check();
            for (int left = firstDue[heap], next; left >= 0; left = next) {
                next = nextDue[left];
                byValue.get(valueBefore(steps[left], cursor[left])).clear(left);
                while (limitAt(steps[left], cursor[left]) <= 2 * (heap - left)) {
                    cursor[left] += 2;
                }
                byValue.get(valueBefore(steps[left], cursor[left])).set(left);
                schedule(left, limitAt(steps[left], cursor[left]), firstDue, nextDue);
            }
            steps[heap] = stepsOf(heap, byValue);
            byValue.get(0).set(heap);
            if (valueBefore(steps[heap], steps[heap].length) >= byValue.size()) {
                byValue.add(new BitSet());
            }
            schedule(heap, limitAt(steps[heap], 0), firstDue, nextDue);
            bytes += (long) Integer.BYTES * steps[heap].length;
            budget.requireMemory(bytes, POSITIONS.say("table.fibonacci"));
        }
        return new FibonacciTable(steps);
    }

    private static void schedule(int heap, int limit, int[] firstDue, int[] nextDue) {
        long due = heap + (limit + 1L) / 2;
        if (due < firstDue.length) {
            nextDue[heap] = firstDue[(int) due];
            firstDue[(int) due] = heap;
        }
    }

    private static int[] stepsOf(int heap, List<BitSet> byValue) {
        IntArrayList steps = new IntArrayList();
        int limit = 0;
        for (int value = 0; value < byValue.size() && !byValue.get(value).isEmpty(); value++) {
            int take = heap - (byValue.get(value).length() - 1);
            if (take > limit) {
                limit = take;
                steps.add(limit);
                steps.add(0);
            }
            steps.set(steps.size() - 1, value + 1);
        }
        return steps.toIntArray();
    }

    private static int valueBefore(int[] steps, int cursor) {
        return cursor == 0 ? 0 : steps[cursor - 1];
    }

    private static int limitAt(int[] steps, int cursor) {
        return cursor < steps.length ? steps[cursor] : Integer.MAX_VALUE;
    }

    int get(int heap, int limit) {
        int cursor = 0;
        while (limitAt(steps[heap], cursor) <= limit) {
            cursor += 2;
        }
        return valueBefore(steps[heap], cursor);
    }
}

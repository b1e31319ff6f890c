package quiver.workbench.internal.rules.compile;

import quiver.support.Budget;

/** The states whose values are kept in one flat array: each number runs from its low to its high end. */
public record Box(long[] low, long[] high) {
    /** Holds no state. */
    public static final Box NONE = new Box(new long[0], new long[0]);

    /** The size of a box that may turn out to be mostly unused. */
    public static long mostSpareCells(Budget budget) {
        return Math.min(1 << 24, budget.memoryBytes() / 16);
    }

    public boolean isEmpty() {
        return low.length == 0;
    }

    public double cells() {
        double cells = isEmpty() ? 0 : 1;
        for (int axis = 0; axis < low.length; axis++) {
            cells *= (high[axis] - low[axis]) + 1.0;
        }
        return cells;
    }

    int size(int axis) {
        return (int) (high[axis] - low[axis] + 1);
    }

    int stride(int axis) {
        int stride = 1;
        for (int later = axis + 1; later < low.length; later++) {
            stride *= size(later);
        }
        return stride;
    }

    /** The state's cell, or -1. */
    public int cellOf(long[] state) {
        int cell = isEmpty() ? -1 : 0;
        for (int axis = 0; axis < low.length; axis++) {
            if (state[axis] < low[axis] || state[axis] > high[axis]) {
                return -1;
            }
            cell = cell * size(axis) + (int) (state[axis] - low[axis]);
        }
        return cell;
    }

    public long[] stateAt(int cell) {
        long[] state = low.clone();
        int rest = cell;
        for (int axis = low.length - 1; axis >= 0; axis--) {
            state[axis] += rest % size(axis);
            rest /= size(axis);
        }
        return state;
    }
}

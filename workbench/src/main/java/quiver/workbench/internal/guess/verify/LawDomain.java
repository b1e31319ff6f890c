package quiver.workbench.internal.guess.verify;

import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.workbench.internal.guess.table.SampleTable;
import quiver.workbench.internal.law.EdgeCases;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.rules.GameVariant;

/** The positions that a law from this table speaks of, most of them far beyond it. */
record LawDomain(GameVariant variant, SampleTable table) {
    private static final long[] SETTING_BOUNDS = {10, 100, 10_000, Law.LARGEST_INPUT};

    boolean contains(long[] point) {
        for (int axis = 0; axis < point.length; axis++) {
            if (point[axis] < table.low(axis) || point[axis] > Law.LARGEST_INPUT) {
                return false;
            }
        }
        try {
            return variant.admits(point);
        } catch (BadInputException | LimitException unanswerable) {
            return false;
        }
    }

    /** The middle distance matters most: a pattern that ends tends to end soon. */
    long[] farPoint(EdgeCases cases, int turn) {
        long heaps = turn % 2 == 0 ? Law.LARGEST_INPUT : Math.max(1, table.largestSize()) * (turn % 4 == 1 ? 10 : 1000);
        return cases.point(variant.corner(heaps, Math.min(heaps, SETTING_BOUNDS[turn / 4 % SETTING_BOUNDS.length])));
    }
}

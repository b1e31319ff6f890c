package quiver.workbench.internal.guess;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.workbench.internal.law.EdgeCases;
import quiver.workbench.internal.law.Evaluator;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.rules.NumberRuleGame;

/**
 * Tries a law far beyond its table. It must have a value there, and for a rule file pass an {@link OptionCheck}. The
 * probes are the same on every machine: they are bounded by steps, and a law passes only when all have run.
 */
final class Probes {
    private static final int STARTS = 128;
    private static final int BOUNDARIES_A_START = 3;
    private static final int STEPS_FOR_A_VALUE = 1500;
    private static final long[] SETTING_BOUNDS = {10, 100, 10_000, Law.LARGEST_INPUT};

    private final Subject subject;
    private final Samples table;
    private final Law law;

    Probes(Subject subject, Samples table, Law law) {
        this.subject = subject;
        this.table = table;
        this.law = law;
    }

    /** Throws {@link LimitException} if the budget ends before the probes do. */
    boolean refute(List<long[]> turningPoints, Budget budget) {
        Evaluator evaluator = law.evaluator().limitedTo(STEPS_FOR_A_VALUE);
        Predicate<long[]> refutes = refutation(evaluator, budget);
        if (turningPoints.stream().anyMatch(refutes)) {
            return true;
        }
        EdgeCases cases = new EdgeCases(1);
        Random random = new Random(1);
        for (int i = 0; i < STARTS; i++) {
            long[] start = farPoint(table, cases, i);
            List<long[]> boundaries = cases.boundaries(law, evaluator, start);
            Collections.shuffle(boundaries, random);
            if (refutes.test(start)
                    || boundaries.stream().limit(BOUNDARIES_A_START).anyMatch(refutes)) {
                return true;
            }
        }
        return false;
    }

    /** The middle distance matters most: a pattern that ends tends to end soon. */
    static long[] farPoint(Samples table, EdgeCases cases, int turn) {
        long heaps = turn % 2 == 0 ? Law.LARGEST_INPUT : Math.max(1, table.largestSize()) * (turn % 4 == 1 ? 10 : 1000);
        return cases.point(corner(table, heaps, Math.min(heaps, SETTING_BOUNDS[turn / 4 % SETTING_BOUNDS.length])));
    }

    /** Whether the law has a quick answer for the largest heaps, with settings up to this. */
    boolean isQuick(long largestSetting) {
        EdgeCases cases = new EdgeCases(2);
        Formula formula = law.formula();
        long[] corner = corner(table, Law.LARGEST_INPUT, largestSetting);
        return IntStream.range(0, 60)
                .mapToObj(i -> cases.point(corner))
                .filter(point -> isInDomain(subject, table, point))
                .allMatch(point -> formula.atOr(point, -1) >= 0);
    }

    private static long[] corner(Samples table, long heaps, long settings) {
        return table.variables().stream()
                .mapToLong(variable -> table.settings().contains(variable) ? settings : heaps)
                .toArray();
    }

    /** Whether a law from this table speaks of the point. */
    static boolean isInDomain(Subject subject, Samples table, long[] point) {
        for (int axis = 0; axis < point.length; axis++) {
            if (point[axis] < table.low(axis) || point[axis] > Law.LARGEST_INPUT) {
                return false;
            }
        }
        try {
            return subject.admits(point);
        } catch (BadInputException | LimitException unanswerable) {
            return false;
        }
    }

    private Predicate<long[]> refutation(Evaluator evaluator, Budget budget) {
        Formula formula = evaluator.formula(law.body(), law.variables());
        OptionCheck options = subject.rules() instanceof NumberRuleGame file
                ? new OptionCheck(subject, file, table, law, evaluator)
                : null;
        return point -> {
            budget.check();
            if (!isInDomain(subject, table, point)) {
                return false;
            }
            long claimed;
            try {
                claimed = formula.at(point);
            } catch (ArithmeticException e) {
                return !(e instanceof Evaluator.NoValue none && none.isTooSlow());
            }
            return claimed < 0 || (options != null && options.contradicts(point, claimed));
        };
    }
}

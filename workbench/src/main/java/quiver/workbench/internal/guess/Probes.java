package quiver.workbench.internal.guess;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.workbench.internal.law.EdgeCases;
import quiver.workbench.internal.law.Evaluator;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.rules.NumberRuleGame;
import quiver.workbench.internal.rules.State;

/**
 * Tries a law far beyond its table. It must have a value there; and for a rule file, that value must be the mex of the
 * law's own values for the options. Where the options are too many to list, the first ones must at least differ.
 */
final class Probes {
    private static final Duration ALLOWANCE = Duration.ofMillis(400);
    private static final int STARTS = 300;
    private static final int MOST_STEPS = 5000;
    private static final long[] SETTING_BOUNDS = {10, 100, 10_000, Law.LARGEST_INPUT};

    private final Subject subject;
    private final Samples table;
    private final Law law;
    private final Evaluator evaluator;
    private final Formula formula;

    Probes(Subject subject, Samples table, Law law) {
        this.subject = subject;
        this.table = table;
        this.law = law;
        this.evaluator = law.evaluator();
        this.formula = law.formula();
    }

    boolean refute() {
        Budget budget = Budget.standard().withTime(ALLOWANCE);
        EdgeCases cases = new EdgeCases(1);
        for (int i = 0; i < STARTS && !budget.isSpent(); i++) {
            // The middle distance matters most: a pattern that ends tends to end soon.
            long heaps = i % 2 == 0 ? Law.LARGEST_INPUT : table.largestSize() * (i % 4 == 1 ? 10 : 1000);
            long[] start = cases.point(corner(heaps, Math.min(heaps, SETTING_BOUNDS[i / 4 % SETTING_BOUNDS.length])));
            List<long[]> points = new ArrayList<>(cases.boundaries(law, evaluator, start));
            points.add(start);
            for (long[] point : points) {
                if (!budget.isSpent() && refutes(point, budget)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the law has a quick answer for the largest heaps, with settings up to this. */
    boolean isQuick(long largestSetting) {
        EdgeCases cases = new EdgeCases(2);
        long[] corner = corner(Law.LARGEST_INPUT, largestSetting);
        return IntStream.range(0, 60)
                .mapToObj(i -> cases.point(corner))
                .filter(this::isInDomain)
                .allMatch(point -> formula.atOr(point, -1) >= 0);
    }

    private long[] corner(long heaps, long settings) {
        return law.variables().stream()
                .mapToLong(variable -> table.settings().contains(variable) ? settings : heaps)
                .toArray();
    }

    private boolean isInDomain(long[] point) {
        try {
            return IntStream.range(0, point.length)
                            .allMatch(axis -> point[axis] >= table.low(axis) && point[axis] <= Law.LARGEST_INPUT)
                    && subject.admits(point);
        } catch (BadInputException overflow) {
            return false;
        }
    }

    private boolean refutes(long[] point, Budget budget) {
        try {
            if (!isInDomain(point)) {
                return false;
            }
            long claimed = formula.at(point);
            return claimed < 0
                    || (subject.rules() instanceof NumberRuleGame rules
                            && !rules.hasStart()
                            && contradicts(rules, point, claimed, budget));
        } catch (ArithmeticException e) {
            return !(e instanceof Evaluator.NoValue none && none.isTooSlow());
        }
    }

    private boolean contradicts(NumberRuleGame rules, long[] point, long claimed, Budget budget) {
        LongOpenHashSet reached = new LongOpenHashSet();
        boolean isComplete = true;
        try {
            rules.forEachOption(subject.arguments(point), MOST_STEPS, budget, option -> {
                budget.check();
                reached.add(valueOf(option));
                return true;
            });
        } catch (LimitException | BadInputException unlistable) {
            isComplete = false;
        }
        isComplete &= !reached.contains(-1);
        if (!law.givesValues()) {
            boolean wins = reached.contains(0) || (subject.isMisere() && isComplete && reached.isEmpty());
            return wins ? claimed == 0 : isComplete && claimed != 0;
        }
        return reached.contains(claimed)
                || (isComplete
                        && reached.longStream().filter(value -> value < claimed).count() < claimed);
    }

    /** The law's value for an option, or -1 where it does not speak. */
    private long valueOf(List<State> option) {
        long xor = law.givesValues() || option.size() == 1 ? 0 : -1;
        for (int i = 0; i < option.size() && xor >= 0; i++) {
            Optional<long[]> point = subject.pointOf(option.get(i).numbers()).filter(this::isInDomain);
            long value = point.isPresent() ? formula.atOr(point.get(), -1) : -1;
            xor = value < 0 ? -1 : xor ^ value;
        }
        return xor;
    }
}

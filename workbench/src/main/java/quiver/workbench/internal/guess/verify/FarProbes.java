package quiver.workbench.internal.guess.verify;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.workbench.internal.law.EdgeCases;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.law.LawEvaluator;
import quiver.workbench.internal.rules.model.RuleFile;

/**
 * Tries a law far beyond its table. It must have a value there, and for a rule file pass an {@link MexCheck}. The
 * probes are the same on every machine: they are bounded by steps, and a law passes only when all have run.
 */
public record FarProbes(LawDomain domain, Law law) {
    private static final int STARTS = 128;
    private static final int BOUNDARIES_A_START = 3;
    private static final int STEPS_FOR_A_VALUE = 1500;

    /** Throws {@link LimitException} if the budget ends before the probes do. */
    boolean refute(List<long[]> turningPoints, Budget budget) {
        LawEvaluator evaluator = law.evaluator().limitedTo(STEPS_FOR_A_VALUE);
        Predicate<long[]> refutes = refutation(evaluator, budget);
        if (turningPoints.stream().anyMatch(refutes)) {
            return true;
        }
        EdgeCases cases = new EdgeCases(1);
        Random random = new Random(1);
        for (int i = 0; i < STARTS; i++) {
            long[] start = domain.farPoint(cases, i);
            List<long[]> boundaries = cases.boundaries(law, evaluator, start);
            Collections.shuffle(boundaries, random);
            if (refutes.test(start)
                    || boundaries.stream().limit(BOUNDARIES_A_START).anyMatch(refutes)) {
                return true;
            }
        }
        return false;
    }

    private Predicate<long[]> refutation(LawEvaluator evaluator, Budget budget) {
        Formula formula = evaluator.formula(law.body(), law.variables());
        RuleFile file = domain.variant().ruleFile().orElse(null);
        MexCheck options = file == null ? null : new MexCheck(domain, file, law, evaluator);
        return point -> {
            budget.check();
            if (!domain.contains(point)) {
                return false;
            }
            long claimed;
            try {
                claimed = formula.at(point);
            } catch (ArithmeticException e) {
                return !(e instanceof LawEvaluator.NoValue none && none.isTooSlow());
            }
            return claimed < 0 || (options != null && options.contradicts(point, claimed));
        };
    }
}

package quiver.workbench.internal.guess.propose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Definition.Sequence;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.LawEvaluator;
import quiver.workbench.internal.law.Tidy;

/** Finds the simplest rule that gives each term of a rising sequence from the earlier ones, under every setting. */
final class Recurrences {
    private static final int LONGEST_LAG = 16;
    private static final int LARGEST_FACTOR = 6;
    private static final int MOST_SEEDS = 20;
    private static final int MOST_SEEDS_WITH_SETTINGS = 4;

    /** All the terms up to {@code end}, under one choice of settings. */
    record Marks(long[] settings, long[] places, long end) {}

    private final List<Variable> settings;
    private final List<Marks> marks;
    private final Budget budget;
    private final LawEvaluator evaluator = new LawEvaluator(Map.of());
    private @Nullable Sequence best;
    private int bestSize = Integer.MAX_VALUE;

    Recurrences(List<Variable> settings, List<Marks> marks, Budget budget) {
        this.settings = settings;
        this.marks = TermFitter.spread(marks);
        this.budget = budget;
    }

    @Nullable
    Sequence simplest(boolean anyForm) {
        if (anyForm) {
            for (int lags = 1; lags <= 2; lags++) {
                tryAnyTerm(lags, lags);
                tryAnyTerm(lags, lags + 2);
            }
        } else {
            tryLinear(marks.get(0).places());
            tryVaryingLag();
        }
        return best;
    }

    /** A constant plus multiples of one or two earlier terms. The last terms seen settle the second factor and the constant. */
    private void tryLinear(long[] terms) {
        int last = terms.length - 1;
        for (int far = 1; far <= Math.min(LONGEST_LAG, last - 2); far++) {
            for (int near = 0; near < far; near++) {
                int largest = near == 0 ? 0 : LARGEST_FACTOR;
                for (int factor = -largest; factor <= largest; factor++) {
                    long rest = terms[last] - factor * terms[last - near];
                    long rise = rest - (terms[last - 1] - factor * terms[last - 1 - near]);
                    long run = terms[last - far] - terms[last - 1 - far];
                    long constant = rest - rise / run * terms[last - far];
                    boolean holdsOnceMore = terms[last - 2]
                            == factor * terms[last - 2 - near] + rise / run * terms[last - 2 - far] + constant;
                    boolean isDegenerate = near == 0 ? rise == run : factor == 0;
                    if (rise % run == 0 && holdsOnceMore && !isDegenerate) {
                        Expr first = Op.MULTIPLY.of(Sequence.earlier(Math.max(1, near)), factor);
                        Expr second = Op.MULTIPLY.of(Sequence.earlier(far), rise / run);
                        offer(Op.ADD.of(Op.ADD.of(first, second), constant), null, far, near == 0 ? 3 : 4);
                    }
                }
            }
        }
    }

    /** The last term, perhaps doubled, plus a constant and an earlier term whose lag need not be fixed. */
    private void tryVaryingLag() {
        Variable previous = Sequence.earlier(1);
        for (int factor = 1; factor <= 2 && best == null; factor++) {
            for (int constant : new int[] {0, 1, -1, 2, -2}) {
                Expr next = Op.ADD.of(Op.ADD.of(Op.MULTIPLY.of(previous, factor), Sequence.REACHED), constant);
                VaryingLags.conditions(settings, marks, factor, constant, budget)
                        .forEach(reach -> offer(next, reach, 1, 4));
            }
        }
    }

    /** Any small term in the settings and the last one or two terms. */
    private void tryAnyTerm(int lags, int firstIndex) {
        List<Variable> variables = new ArrayList<>(settings);
        IntStream.rangeClosed(1, lags).forEach(lag -> variables.add(Sequence.earlier(lag)));
        List<long[]> rows = new ArrayList<>();
        for (Marks each : marks) {
            for (int i = firstIndex; i < each.places().length; i++) {
                long[] row = Arrays.copyOf(each.settings(), variables.size() + 1);
                for (int lag = 0; lag <= lags; lag++) {
                    row[lag == 0 ? variables.size() : settings.size() + lag - 1] = each.places()[i - lag];
                }
                rows.add(row);
            }
        }
        if (rows.size() < 4 || best != null) {
            return;
        }
        long[][] chosen = TermFitter.spread(rows).toArray(long[][]::new);
        TermFitter fits = new TermFitter(variables, chosen, budget);
        long[] next =
                Arrays.stream(chosen).mapToLong(row -> row[variables.size()]).toArray();
        long[] gaps = Arrays.stream(chosen)
                .mapToLong(row -> row[variables.size()] - row[settings.size()])
                .toArray();
        fits.exact(next).ifPresent(term -> offer(term, null, lags, 4));
        fits.exact(gaps).ifPresent(gap -> offer(Op.ADD.of(Sequence.earlier(1), gap), null, lags, 4));
    }

    /** Keeps a rule if it gives all terms after a few seeds, and at least {@code evidence} of them. */
    private void offer(Expr next, @Nullable Expr reach, int lags, int evidence) {
        Sequence probe = new Sequence(settings, Collections.nCopies(lags, Expr.ZERO), next, reach);
        int mostSeeds = settings.isEmpty() ? MOST_SEEDS : MOST_SEEDS_WITH_SETTINGS;
        int needed = 0;
        for (Marks each : marks) {
            needed = Math.max(needed, seedsNeeded(probe, each));
            if (needed > mostSeeds) {
                return;
            }
        }
        int seeds = needed;
        int confirmed = marks.stream()
                .mapToInt(each -> Math.max(0, each.places().length - seeds))
                .sum();
        int size = Tidy.up(next).subexpressions().size() + seeds;
        if (confirmed >= Math.max(evidence, seeds - lags) && size < bestSize) {
            seedFormulas(seeds).ifPresent(formulas -> {
                best = new Sequence(settings, formulas, Tidy.up(next), reach == null ? null : Tidy.up(reach));
                bestSize = size;
            });
        }
    }

    /** One more than the index of the last term that the rule misses. */
    private int seedsNeeded(Sequence rule, Marks seen) {
        Formula next = evaluator.formula(rule.next(), rule.variables());
        Formula reach = evaluator.formula(rule.reach() == null ? Expr.ONE : rule.reach(), rule.variables());
        int lags = rule.seeds().size();
        long[] known = Arrays.copyOf(seen.settings(), rule.variables().size());
        for (int i = seen.places().length; i >= lags; i--) {
            for (int lag = 1; lag <= lags; lag++) {
                known[settings.size() + lag] = seen.places()[i - lag];
            }
            int j = 0;
            do {
                known[settings.size()] = seen.places()[j++];
            } while (j < i && reach.atOr(known, 0) == 0);
            long predicted = reach.atOr(known, 0) == 0 ? -1 : next.atOr(known, -1);
            if (i < seen.places().length ? predicted != seen.places()[i] : predicted <= seen.end()) {
                return i + 1;
            }
        }
        return lags;
    }

    private Optional<List<Expr>> seedFormulas(int count) {
        List<Marks> known =
                marks.stream().filter(each -> each.places().length >= count).toList();
        TermFitter fits =
                new TermFitter(settings, known.stream().map(Marks::settings).toArray(long[][]::new), budget);
        return fits.exactColumns(known.stream().map(Marks::places).toList(), count)
                .map(formulas -> formulas.stream().map(Tidy::up).toList());
    }
}

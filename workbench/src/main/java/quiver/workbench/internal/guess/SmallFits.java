package quiver.workbench.internal.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import quiver.support.Budget;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Evaluator;

/** Finds single terms for a handful of numbers: how a period, a slope or a sequence's next term depends on others. */
final class SmallFits {
    /** Each further point justifies looking through this many times more terms. */
    private static final int TERMS_A_POINT = 5;

    private static final int MOST_TERMS = 6000;

    private final TermBank bank;
    private final int points;

    SmallFits(List<Variable> variables, long[][] points, Budget budget) {
        List<Atom> atoms = new ArrayList<>(Atoms.constants(new long[0]));
        variables.forEach(variable -> atoms.add(new Atom(variable, 2)));
        int capacity = (int) Math.min(MOST_TERMS, Math.pow(TERMS_A_POINT, points.length));
        this.bank = new TermBank(variables, atoms, new Evaluator(Map.of()), null, points, capacity, budget);
        this.points = points.length;
    }

    /** The simplest term with exactly these values. */
    Optional<Expr> exact(long[] values) {
        if (Arrays.stream(values).allMatch(value -> value == values[0])) {
            return Optional.of(Expr.of(values[0]));
        }
        if (Arrays.stream(values).allMatch(value -> value <= 0)) {
            return exact(Arrays.stream(values).map(value -> -value).toArray()).map(Op.NEGATE::of);
        }
        return IntStream.range(0, bank.terms())
                .filter(term -> IntStream.range(0, points).allMatch(i -> bank.row(term)[i] == values[i]))
                .mapToObj(bank::expr)
                .findFirst();
    }

    /** A few terms that between them give most of the values, the widest first. Negative values are unknown. */
    List<Expr> cover(long[] values, int mostTerms) {
        long[] left = values.clone();
        List<Expr> cover = new ArrayList<>();
        while (cover.size() < mostTerms) {
            int best = -1;
            double bestScore = 0;
            for (int term = 0; term < bank.terms(); term++) {
                int[] row = bank.row(term);
                int matches = 0;
                for (int i = 0; i < points; i++) {
                    matches += left[i] >= 0 && row[i] == left[i] ? 1 : 0;
                }
                double score = matches / (bank.cost(term) + 3.0);
                if (matches >= 2 && score > bestScore) {
                    bestScore = score;
                    best = term;
                }
            }
            if (best < 0) {
                break;
            }
            int[] row = bank.row(best);
            Arrays.setAll(left, i -> row[i] == left[i] ? -1 : left[i]);
            cover.add(bank.expr(best));
        }
        return cover;
    }
}

package quiver.workbench.internal.guess.propose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import quiver.support.Budget;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.guess.enumerate.Atom;
import quiver.workbench.internal.guess.enumerate.TermBank;

/** Finds single terms for a handful of numbers: how a period, a slope or a sequence's next term depends on others. */
final class TermFitter {
    /** Each further point justifies looking through this many times more terms. */
    private static final int TERMS_A_POINT = 5;

    private static final int MOST_TERMS = 6000;
    private static final int MOST_POINTS = 64;

    private final TermBank bank;
    private final int points;

    TermFitter(List<Variable> variables, long[][] points, Budget budget) {

        int capacity = (int) Math.min(MOST_TERMS, Math.pow(TERMS_A_POINT, points.length));
        this.bank = TermBank.over(variables, Atom.leaves(variables), points, capacity, budget);
        this.points = points.length;
    }

    /** At most a few dozen, from all over the list. */
    static <T> List<T> spread(List<T> items) {
        int count = Math.min(MOST_POINTS, items.size());
        return IntStream.range(0, count)
                .mapToObj(i -> items.get(i * items.size() / count))
                .toList();
    }

    /** For each column of {@code rows}, which has a row for each point, its {@link #exact} term; or nothing, if one has none. */
    Optional<List<Expr>> exactColumns(List<long[]> rows, int columns) {
        List<Expr> terms = IntStream.range(0, columns)
                .mapToObj(i -> exact(rows.stream().mapToLong(row -> row[i]).toArray()))
                .flatMap(Optional::stream)
                .toList();
        return terms.size() == columns ? Optional.of(terms) : Optional.empty();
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

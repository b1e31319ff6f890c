package quiver.workbench.internal.law;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;

/** A function that a law calls by name. */
public sealed interface Definition {
    List<Expr> expressions();

    /** A function that calls itself on smaller numbers. */
    record Recursion(String name, List<Variable> parameters, Expr body) implements Definition {
        @Override
        public List<Expr> expressions() {
            return List.of(body);
        }

        /** Whether it calls itself only as its last act, with one number changed, so that a loop can do it. */
        public boolean isLoop() {
            Expr rest = body;
            for (; rest.is(Op.IF); rest = rest.last()) {
                if (rest.first().contains(this::isCall) || !endsAtOnce(rest.second())) {
                    return false;
                }
            }
            return endsAtOnce(rest);
        }

        public boolean isCall(Expr expr) {
            return expr instanceof Expr.Call call && call.name().equals(name);
        }

        /** The parameters that a call changes, by index. */
        public int[] changedBy(Expr call) {
            return IntStream.range(0, parameters.size())
                    .filter(i -> !call.arguments().get(i).equals(parameters.get(i)))
                    .toArray();
        }

        private boolean endsAtOnce(Expr result) {
            return isCall(result)
                    ? changedBy(result).length == 1
                            && result.arguments().stream().noneMatch(part -> part.contains(this::isCall))
                    : !result.contains(this::isCall);
        }
    }

    /**
     * A rising sequence. Called with a limit and then the settings, it gives the list of its terms up to the limit.
     *
     * @param next the term after the seeds, from the settings, {@link #earlier} terms and {@link #REACHED}
     * @param reach if not null, the condition that {@link #REACHED} is the first term to meet
     */
    record Sequence(
            List<Variable> settings,
            List<Expr> seeds,
            Expr next,
            @Nullable Expr reach) implements Definition {
        public static final Variable REACHED = new Variable("a[j]");

        public static Variable earlier(int lag) {
            return new Variable("a[i-" + lag + "]");
        }

        /** The settings, {@link #REACHED}, and then the earlier terms, the latest first. */
        public List<Variable> variables() {
            List<Variable> variables = new ArrayList<>(settings);
            variables.add(REACHED);
            IntStream.rangeClosed(1, seeds.size()).forEach(lag -> variables.add(earlier(lag)));
            return variables;
        }

        @Override
        public List<Expr> expressions() {
            return Stream.concat(seeds.stream(), reach == null ? Stream.of(next) : Stream.of(next, reach))
                    .toList();
        }
    }
}

package quiver.workbench.internal.law;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Definition.Recursion;

/**
 * A formula for a game's nim values, or else for whether the first player wins. Either is 0 where the second does.
 *
 * @param definitions what the body calls, directly or not, with the callers last
 */
public record Law(List<Variable> variables, boolean givesValues, Expr body, Map<String, Definition> definitions) {
    /** Laws and their programs are for numbers up to this. */
    public static final long LARGEST_INPUT = 1_000_000_000_000_000_000L;

    /** A reader must stop and think about popcount or ctz. */
    private static final int FUNCTION_SIZE = 4;

    /** Keeps only the definitions that are used. */
    public static Law of(List<Variable> variables, boolean givesValues, Expr body, Map<String, Definition> known) {
        List<String> used = new ArrayList<>();
        List<Expr> pending = new ArrayList<>(List.of(body));
        for (int i = 0; i < pending.size(); i++) {
            for (Expr part : pending.get(i).subexpressions()) {
                if (part instanceof Expr.Call call && !used.contains(call.name())) {
                    used.add(0, call.name());
                    pending.addAll(
                            Objects.requireNonNull(known.get(call.name())).expressions());
                }
            }
        }
        // Sequences call nothing, so they can always come first.
        used.sort(Comparator.comparing(name -> known.get(name) instanceof Recursion));
        Map<String, Definition> definitions = new LinkedHashMap<>();
        used.forEach(name -> definitions.put(name, Objects.requireNonNull(known.get(name))));
        return new Law(variables, givesValues, givesValues ? body : Tidy.truth(body), definitions);
    }

    /** The recursion that the body merely calls, if a law of values is just that. */
    public Optional<Recursion> mainRecursion() {
        return body instanceof Expr.Call call && call.arguments().equals(variables)
                ? Optional.of((Recursion) Objects.requireNonNull(definitions.get(call.name())))
                : Optional.empty();
    }

    /** What to call a definition in print. */
    public String nameOf(String key) {
        boolean isRecursion = definitions.get(key) instanceof Recursion;
        List<String> alike = definitions.keySet().stream()
                .filter(other -> definitions.get(other) instanceof Recursion == isRecursion)
                .toList();
        return (isRecursion ? (givesValues ? "part" : "wins") : "terms")
                + (alike.size() == 1 ? "" : alike.indexOf(key) + 1);
    }

    /** How much there is to read. */
    public int size() {
        return parts().mapToInt(Law::sizeOf).sum();
    }

    private static int sizeOf(Expr part) {
        Op op = part instanceof Expr.Apply apply ? apply.op() : null;
        return op != null && op.isFunction() && op.arity() == 1 ? FUNCTION_SIZE : 1;
    }

    /** Every subexpression of the body and of the definitions. */
    public Stream<Expr> parts() {
        Stream<Expr> defined = definitions.values().stream().flatMap(each -> each.expressions().stream());
        return Stream.concat(Stream.of(body), defined).flatMap(expr -> expr.subexpressions().stream());
    }

    public LawEvaluator evaluator() {
        return new LawEvaluator(withJumps().definitions);
    }

    public Formula formula() {
        return evaluator().formula(body, variables);
    }

    /** The same law, with {@link Jumps} in its recursions. */
    public Law withJumps() {
        Map<String, Definition> quicker = new LinkedHashMap<>(definitions);
        quicker.replaceAll(
                (name, definition) -> definition instanceof Recursion recursion ? Jumps.in(recursion) : definition);
        return new Law(variables, givesValues, body, quicker);
    }
}

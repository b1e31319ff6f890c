package quiver.workbench.internal.rules;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Loops;
import quiver.workbench.internal.expr.Expr.Variable;

/**
 * A parsed {@code .game} file, with names resolved and types checked. Each {@code offset} is where a statement starts.
 *
 * @param state the parameters of a position; only the last may be a list
 * @param input what the user types: the parameters of the start line, or else the state
 * @param start the one "move" from the input to the first position
 * @param requirements conditions on the input
 */
record RuleFile(
        Source source,
        String name,
        List<Variable> state,
        List<Variable> input,
        @Nullable Move start,
        List<Requirement> requirements,
        List<Helper> helpers,
        List<Move> moves,
        boolean misere) {

    record Helper(String name, List<Variable> parameters, Expr body) {}

    record Requirement(Expr condition, int offset) {}

    /** A family of moves. Each leaves a sum of parts, and a part has one expression for each parameter. */
    record Move(Loops loops, List<List<Expr>> parts, int offset) {
        Stream<Expr> expressions() {
            return Stream.concat(loops.expressions(), parts.stream().flatMap(List::stream));
        }
    }

    boolean hasSums() {
        return Stream.concat(moves.stream(), Stream.ofNullable(start))
                .anyMatch(move -> move.parts().size() != 1);
    }

    static boolean endsInList(List<Variable> parameters) {
        return parameters.get(parameters.size() - 1).isList();
    }
}

package quiver.workbench.internal.rules.model;

import java.util.List;
import java.util.stream.LongStream;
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
public record RuleFile(
        RuleText source,
        String name,
        List<Variable> state,
        List<Variable> input,
        @Nullable Move start,
        List<Requirement> requirements,
        List<Helper> helpers,
        List<Move> moves,
        boolean misere) {

    public record Helper(String name, List<Variable> parameters, Expr body) {}

    public record Requirement(Expr condition, int offset) {}

    /** A family of moves. Each leaves a sum of parts, and a part has one expression for each parameter. */
    public record Move(Loops loops, List<List<Expr>> parts, int offset) {
        /** The one move to these parts. */
        public static Move to(List<List<Expr>> parts, int offset) {
            return new Move(new Loops(List.of(), Expr.ONE), parts, offset);
        }

        public Stream<Expr> expressions() {
            return Stream.concat(loops.expressions(), parts.stream().flatMap(List::stream));
        }
    }

    public boolean hasStart() {
        return start != null;
    }

    /** The start line; without one, the input is the position. */
    public Move startMove() {
        return start != null ? start : Move.to(List.of(List.copyOf(state)), 0);
    }

    /** Whether a move, or the start line, leaves other than one part. */
    public boolean hasSums() {
        return movesAndStart().anyMatch(move -> move.parts().size() != 1);
    }

    /** Whether no move changes this parameter of the state. */
    public boolean isInvariant(int axis) {
        return moves.stream()
                .flatMap(move -> move.parts().stream())
                .allMatch(part -> part.get(axis).equals(state.get(axis)));
    }

    /** The numbers written in the moves, the helpers and the start line, without their signs. */
    public LongStream constants() {
        Stream<Expr> inMoves = movesAndStart().flatMap(Move::expressions);
        return Stream.concat(inMoves, helpers.stream().map(Helper::body))
                .flatMapToLong(expr -> LongStream.of(Expr.valuesOf(expr.subexpressions())))
                .map(constant -> Math.abs(Math.max(-Long.MAX_VALUE, constant)));
    }

    private Stream<Move> movesAndStart() {
        return Stream.concat(moves.stream(), Stream.ofNullable(start));
    }

    public static boolean endsInList(List<Variable> parameters) {
        return parameters.get(parameters.size() - 1).isList();
    }
}

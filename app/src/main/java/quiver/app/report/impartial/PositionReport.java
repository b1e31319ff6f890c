package quiver.app.report.impartial;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.graph.GameGraph;
import quiver.workbench.internal.rules.duel.Duel;
import quiver.workbench.internal.rules.sketch.Sketch;

/** A position as a picture needs it: its parts, the legal moves of each, and the vertices of its first graph. */
public record PositionReport(
        String position, boolean misere, boolean over, List<Part> parts, Optional<List<Vertex>> vertices) {
    private static final int MOST_MOVES_A_PART = 500;

    /** Every move carries the whole position after it, so a long position lists fewer. */
    private static final int MOST_CHARACTERS_LISTED = 1_000_000;

    public record Part(
            int term,
            String game,
            @Nullable Message rule,
            String text,
            List<ListedMove> moves,
            boolean allMovesListed,
            Optional<List<Parameter>> picture) {}

    /** As {@link Sketch.Drawn}. */
    public record Parameter(String name, Sketch.Form form, List<String> cells, List<Integer> shape, String letters) {
        static Parameter of(Sketch.Drawn drawn) {
            return new Parameter(drawn.name(), drawn.form(), drawn.cells(), drawn.shape(), drawn.letters());
        }
    }

    public record ListedMove(@Json.Inline LegalMove move, Optional<List<List<Integer>>> touches) {}

    public record Vertex(String name, int[] successors) {}

    public record LegalMove(Message text, Position result, int part, List<String> to, Optional<String> points) {
        public static LegalMove of(Move move) {
            return new LegalMove(move.description(), move.result(), move.part(), move.replacement(), Optional.empty());
        }

        public static LegalMove of(Duel.Step step) {
            Move move = step.move();
            return new LegalMove(
                    step.description(), move.result(), move.part(), move.replacement(), DuelReport.pointsOf(step));
        }
    }

    public static PositionReport of(Position position, Function<Move, LegalMove> report, Budget budget) {
        String text = position.toString();
        int count =
                position.terms().stream().mapToInt(term -> term.parts().size()).sum();
        int mostMoves = Math.min(MOST_MOVES_A_PART, MOST_CHARACTERS_LISTED / text.length() / Math.max(1, count));
        List<Part> parts = new ArrayList<>();
        Optional<List<Vertex>> vertices = Optional.empty();
        for (int index = 0; index < position.terms().size(); index++) {
            Term<?> term = position.terms().get(index);
            int before = parts.size();
            for (String words : wordsOf(term)) {
                Optional<Sketch> sketch = Sketch.of(position.terms(), index, parts.size() - before);
                List<ListedMove> moves = new ArrayList<>();
                Iterator<Move> rest = position.moves(parts.size()).iterator();
                while (moves.size() < mostMoves && rest.hasNext()) {
                    budget.check();
                    Move move = rest.next();
                    moves.add(new ListedMove(report.apply(move), sketch.map(drawn -> drawn.touchedBy(move))));
                }
                parts.add(new Part(
                        index,
                        term.name(),
                        term.rule().orElse(null),
                        words,
                        moves,
                        !rest.hasNext(),
                        sketch.map(drawn ->
                                drawn.parameters().stream().map(Parameter::of).toList())));
            }
            if (vertices.isEmpty() && term.rules() instanceof GameGraph graph) {
                vertices = Optional.of(IntStream.range(0, graph.vertices())
                        .mapToObj(vertex -> new Vertex(graph.format(vertex), graph.successors(vertex)))
                        .toList());
            }
        }
        return new PositionReport(
                text, position.isMisere(), !position.moves().iterator().hasNext(), parts, vertices);
    }

    private static <P> List<String> wordsOf(Term<P> term) {
        return term.parts().stream().map(term.rules()::format).toList();
    }
}

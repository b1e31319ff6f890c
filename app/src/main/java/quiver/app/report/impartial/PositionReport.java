package quiver.app.report.impartial;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.support.Budget;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.graph.GameGraph;
import quiver.theory.impartial.internal.BuiltIn;

/** A position as a picture needs it: its parts, and the legal moves of each. */
public record PositionReport(Position position, Locale locale, Budget budget) {
    private static final int MOST_MOVES_A_PART = 500;

    /** Every move carries the whole position after it, so a long position lists fewer. */
    private static final int MOST_CHARACTERS_LISTED = 1_000_000;

    public static Map<String, @Nullable Object> json(Move move, Locale locale) {
        return Json.object(
                "text",
                move.description().in(locale),
                "result",
                move.result().toString(),
                "part",
                move.part(),
                "to",
                move.replacement());
    }

    public Map<String, @Nullable Object> json() {
        String text = position.toString();
        int count =
                position.terms().stream().mapToInt(term -> term.parts().size()).sum();
        int mostMoves = Math.min(MOST_MOVES_A_PART, MOST_CHARACTERS_LISTED / text.length() / Math.max(1, count));
        List<Object> parts = new ArrayList<>();
        Map<String, @Nullable Object> object = Json.object(
                "position",
                text,
                "misere",
                position.isMisere(),
                "over",
                !position.moves().iterator().hasNext(),
                "parts",
                parts);
        for (int index = 0; index < position.terms().size(); index++) {
            Term<?> term = position.terms().get(index);
            addParts(term, index, mostMoves, parts);
            if (term.rules() instanceof GameGraph graph && !object.containsKey("vertices")) {
                object.put("vertices", vertices(graph));
            }
        }
        return object;
    }

    private <P> void addParts(Term<P> term, int index, int mostMoves, List<Object> parts) {
        for (P part : term.parts()) {
            List<Object> moves = new ArrayList<>();
            Iterator<Move> rest = position.moves(parts.size()).iterator();
            while (moves.size() < mostMoves && rest.hasNext()) {
                budget.check();
                moves.add(json(rest.next(), locale));
            }
            parts.add(Json.object(
                    "term",
                    index,
                    "game",
                    term.name(),
                    "rule",
                    term.rules() instanceof BuiltIn<P> game ? game.rule().in(locale) : null,
                    "text",
                    term.rules().format(part),
                    "moves",
                    moves,
                    "allMovesListed",
                    !rest.hasNext()));
        }
    }

    private static List<Map<String, @Nullable Object>> vertices(GameGraph graph) {
        return IntStream.range(0, graph.vertices())
                .mapToObj(vertex -> Json.object("name", graph.format(vertex), "successors", graph.successors(vertex)))
                .toList();
    }
}

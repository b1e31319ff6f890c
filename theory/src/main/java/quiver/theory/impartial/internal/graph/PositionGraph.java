package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Term;

/** Lays out every position that can follow a small one. */
public final class PositionGraph {
    private static final int MOST_POSITIONS = 10_000;
    private static final int MOST_MOVES = 1_000_000;

    private final GraphBuilder graph = new GraphBuilder();
    private final List<Position> positions = new ArrayList<>();
    private final Map<List<String>, Integer> vertices = new HashMap<>();

    private PositionGraph() {}

    public static GraphGame of(Position start, Budget budget) {
        return new PositionGraph().explore(start, budget);
    }

    private GraphGame explore(Position start, Budget budget) {
        vertexOf(start);
        for (int vertex = 0; vertex < positions.size(); vertex++) {
            for (Move move : positions.get(vertex).moves()) {
                budget.check();
                graph.addEdge(vertex, vertexOf(move.result()));
                if (positions.size() > MOST_POSITIONS || graph.edges() > MOST_MOVES) {
                    throw GRAPHS.pastLimit("limit.positions", Text.grouped(MOST_POSITIONS), Text.grouped(MOST_MOVES));
                }
            }
        }
        return new GraphGame("graph", graph.names, graph.build(), Optional.empty(), start.isMisere());
    }

    private static <P> void addUnfinished(Term<P> term, List<String> texts) {
        for (P part : term.parts()) {
            if (term.rules().options(part).iterator().hasNext()) {
                texts.add(term.nameOf(part) + " " + term.rules().format(part));
            }
        }
    }

    private int vertexOf(Position position) {
        List<String> parts = new ArrayList<>();
        position.terms().forEach(term -> addUnfinished(term, parts));
        Collections.sort(parts);
        return vertices.computeIfAbsent(parts, key -> {
            positions.add(position);
            return graph.names.add(position.toString());
        });
    }
}

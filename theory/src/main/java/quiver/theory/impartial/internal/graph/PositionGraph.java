package quiver.theory.impartial.internal.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.internal.solve.Component;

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
                    throw new LimitException("a game graph is drawn for at most " + Text.grouped(MOST_POSITIONS)
                            + " positions and " + Text.grouped(MOST_MOVES) + " moves");
                }
            }
        }
        return new GraphGame("graph", graph.names, graph.build(), Optional.empty(), start.isMisere());
    }

    private int vertexOf(Position position) {
        List<String> parts = new ArrayList<>();
        for (Component<?> component : Component.of(position)) {
            if (component.choices().iterator().hasNext()) {
                parts.add(component.text());
            }
        }
        Collections.sort(parts);
        return vertices.computeIfAbsent(parts, key -> {
            positions.add(position);
            return graph.names.add(position.toString());
        });
    }
}

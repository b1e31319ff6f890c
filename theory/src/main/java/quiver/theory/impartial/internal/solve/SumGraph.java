package quiver.theory.impartial.internal.solve;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.internal.graph.Digraph;
import quiver.theory.impartial.internal.graph.Labels;

/**
 * The whole game graph below some positions, for rules that cycle. A vertex is a sum: the sorted numbers of its parts.
 * Under misère play the empty sum gets one more move, to a dead end, after which normal play gives the same winner.
 */
final class SumGraph<P> {
    private static final int DEAD_END = 0;

    private final Ruleset<P> rules;
    private final boolean misere;
    private final SearchLimits limits;
    private final List<P> parts = new ArrayList<>();
    private final Object2IntOpenHashMap<P> partNumbers = new Object2IntOpenHashMap<>();
    private final List<IntArrayList> sums = new ArrayList<>(List.of(new IntArrayList()));
    private final Object2IntOpenHashMap<IntArrayList> vertices = new Object2IntOpenHashMap<>();
    private final IntArrayList firstEdges = IntArrayList.of(0, 0);
    private final IntArrayList targets = new IntArrayList();
    private long partsHeld;
    private @Nullable Labels labels;

    SumGraph(Ruleset<P> rules, boolean misere, SearchLimits limits) {
        this.rules = rules;
        this.misere = misere;
        this.limits = limits;
    }

    int size() {
        return vertices.size();
    }

    /** Adds a sum, and every sum that play can reach from it. */
    void add(List<P> sum) {
        vertexOf(numbered(sum, new IntArrayList()));
        while (firstEdges.size() <= sums.size()) {
            labels = null;
            // An earlier attempt may have met a limit half-way through this vertex.
            targets.size(firstEdges.getInt(firstEdges.size() - 1));
            addEdges(sums.get(firstEdges.size() - 1));
            firstEdges.add(targets.size());
        }
    }

    NimValue value(List<P> sum) {
        add(sum);
        return labels().value(find(sum));
    }

    long counter(List<P> sum) {
        add(sum);
        return labels().counter(find(sum));
    }

    /** Whether the sum is known to reach a cycle. */
    boolean reachesCycle(List<P> sum) {
        return find(sum) != DEAD_END && counter(sum) != 0;
    }

    private int find(List<P> sum) {
        return vertices.getOrDefault(numbered(sum, new IntArrayList()), DEAD_END);
    }

    private Labels labels() {
        if (labels == null) {
            labels = new Labels(new Digraph(firstEdges.toIntArray(), targets.toIntArray()));
        }
        return labels;
    }

    private void addEdges(IntArrayList sum) {
        if (misere && sum.isEmpty()) {
            targets.add(DEAD_END);
        }
        for (int i = 0; i < sum.size(); i++) {
            if (i > 0 && sum.getInt(i) == sum.getInt(i - 1)) {
                continue;
            }
            for (List<P> option : rules.options(parts.get(sum.getInt(i)))) {
                limits.step();
                IntArrayList rest = new IntArrayList(sum);
                rest.removeInt(i);
                targets.add(vertexOf(numbered(option, rest)));
                limits.requireMoves(targets.size() + partsHeld);
            }
        }
    }

    /** Adds the parts to {@code sum}, leaving out those that have no move. */
    private IntArrayList numbered(List<P> added, IntArrayList sum) {
        for (P part : added) {
            if (!partNumbers.containsKey(part)) {
                boolean canMove = rules.options(part).iterator().hasNext();
                partNumbers.put(part, canMove ? parts.size() : -1);
                parts.add(part);
                limits.requirePositions(parts.size());
            }
            int number = partNumbers.getInt(part);
            if (number >= 0) {
                sum.add(number);
            }
        }
        sum.unstableSort(null);
        return sum;
    }

    private int vertexOf(IntArrayList sum) {
        int vertex = vertices.getOrDefault(sum, DEAD_END);
        if (vertex == DEAD_END) {
            limits.requirePositions(sums.size() + 1);
            vertex = sums.size();
            sum.trim();
            sums.add(sum);
            vertices.put(sum, vertex);
            partsHeld += sum.size();
        }
        return vertex;
    }
}

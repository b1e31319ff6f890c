package quiver.theory.impartial.internal.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** A directed graph. The edges from vertex v are numbered {@code firstEdges[v]} to {@code firstEdges[v + 1] - 1}. */
public record Digraph(int[] firstEdges, int[] targets) {
    /** The graph with an edge from each {@code sources[i]} to {@code targets[i]}, for i below {@code edges}. */
    static Digraph of(int vertices, int[] sources, int[] targets, int edges) {
        int[] first = new int[vertices + 1];
        for (int edge = 0; edge < edges; edge++) {
            first[sources[edge]]++;
        }
        accumulate(first);
        int[] sorted = new int[edges];
        for (int edge = edges - 1; edge >= 0; edge--) {
            sorted[--first[sources[edge]]] = targets[edge];
        }
        return new Digraph(first, sorted);
    }

    public int vertices() {
        return firstEdges.length - 1;
    }

    public int first(int vertex) {
        return firstEdges[vertex];
    }

    public int end(int vertex) {
        return firstEdges[vertex + 1];
    }

    public int target(int edge) {
        return targets[edge];
    }

    /** Gives each dead end a move to one new vertex. Normal play on the result is misère play on this graph. */
    Digraph withOneMoreMoveAtTheEnd() {
        IntArrayList all = new IntArrayList(targets.length);
        int[] first = new int[firstEdges.length + 1];
        for (int vertex = 0; vertex < vertices(); vertex++) {
            all.addElements(all.size(), targets, first(vertex), end(vertex) - first(vertex));
            if (first(vertex) == end(vertex)) {
                all.add(vertices());
            }
            first[vertex + 1] = all.size();
        }
        first[firstEdges.length] = all.size();
        return new Digraph(first, all.toIntArray());
    }

    Digraph reversed() {
        int[] first = new int[firstEdges.length];
        for (int target : targets) {
            first[target]++;
        }
        accumulate(first);
        int[] sources = new int[targets.length];
        for (int vertex = vertices() - 1; vertex >= 0; vertex--) {
            for (int edge = first(vertex); edge < end(vertex); edge++) {
                sources[--first[targets[edge]]] = vertex;
            }
        }
        return new Digraph(first, sources);
    }

    private static void accumulate(int[] counts) {
        for (int i = 1; i < counts.length; i++) {
            counts[i] += counts[i - 1];
        }
    }
}

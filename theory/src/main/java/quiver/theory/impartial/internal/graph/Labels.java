package quiver.theory.impartial.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import quiver.theory.impartial.NimValue;

/**
 * The nim value of every vertex of a game graph. Vertices that cannot reach a cycle take the plain mex, in linear time.
 * The others follow Smith, Fraenkel and Perl, in one linear round for each value v = 0, 1, 2...: a vertex gets v if it
 * has moves to every smaller value and none to v, and if each move to a vertex that still has no value can be answered
 * by a move to v. A vertex that neither gets v nor has a move to v is infinite.
 */
public final class Labels {
    private static final int NONE = -1;
    private static final long INFINITE_COUNTER = 1L << 62;

    private final Digraph graph;
    private final int[] values;

    /** For a vertex that can reach a cycle: how many more times the opponent can make it necessary to answer. */
    private final int[] depths;

    public Labels(Digraph graph) {
        this.graph = graph;
        values = new int[graph.vertices()];
        depths = new int[graph.vertices()];
        Arrays.fill(values, NONE);
        Digraph reversed = graph.reversed();
        int[] openMoves = new int[graph.vertices()];
        if (labelAcyclic(reversed, openMoves) < graph.vertices()) {
            new Rounds(reversed, openMoves).run();
        }
    }

    public NimValue value(int vertex) {
        if (values[vertex] != NONE) {
            return NimValue.of(values[vertex]);
        }
        List<NimValue> exits = new ArrayList<>();
        for (int edge = graph.first(vertex); edge < graph.end(vertex); edge++) {
            if (values[graph.target(edge)] != NONE) {
                exits.add(NimValue.of(values[graph.target(edge)]));
            }
        }
        return NimValue.infinite(exits);
    }

    /** The value if it is finite, and otherwise -1. */
    public int finiteValue(int vertex) {
        return values[vertex];
    }

    /**
     * The measure of progress. It is 0 out of reach of cycles, and depends only on what the vertex can reach. A move to
     * a smaller value lowers it, and any other move has an answer that restores the value with a lower counter.
     */
    public long counter(int vertex) {
        if (values[vertex] == NONE) {
            return INFINITE_COUNTER;
        }
        return depths[vertex] == 0 ? 0 : (long) values[vertex] << Integer.SIZE | depths[vertex];
    }

    /** Works back from the dead ends. Returns how many vertices it labelled, and counts each one's moves to the rest. */
    private int labelAcyclic(Digraph reversed, int[] openMoves) {
        int[] ready = new int[graph.vertices()];
        int count = 0;
        int mostMoves = 0;
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            openMoves[vertex] = graph.end(vertex) - graph.first(vertex);
            mostMoves = Math.max(mostMoves, openMoves[vertex]);
            if (openMoves[vertex] == 0) {
                ready[count++] = vertex;
            }
        }
        int[] reachedFrom = new int[mostMoves + 1];
        Arrays.fill(reachedFrom, NONE);
        for (int next = 0; next < count; next++) {
            int vertex = ready[next];
            for (int edge = graph.first(vertex); edge < graph.end(vertex); edge++) {
                reachedFrom[values[graph.target(edge)]] = vertex;
            }
            int mex = 0;
            while (reachedFrom[mex] == vertex) {
                mex++;
            }
            values[vertex] = mex;
            for (int edge = reversed.first(vertex); edge < reversed.end(vertex); edge++) {
                if (--openMoves[reversed.target(edge)] == 0) {
                    ready[count++] = reversed.target(edge);
                }
            }
        }
        return count;
    }

    /** The rounds for the vertices that can reach a cycle. */
    private final class Rounds {
        private final Digraph reversed;
        private final int[] openMoves;
        private final int[] unanswered = new int[graph.vertices()];
        private final int[] lastValueReached = new int[graph.vertices()];
        private final int[] answerable = new int[graph.vertices()];
        private int answerableCount;
        private int value;

        Rounds(Digraph reversed, int[] openMoves) {
            this.reversed = reversed;
            this.openMoves = openMoves;
            Arrays.fill(lastValueReached, NONE);
        }

        void run() {
            int[] candidates = new int[graph.vertices()];
            int count = 0;
            for (int vertex = 0; vertex < graph.vertices(); vertex++) {
                if (values[vertex] == NONE) {
                    candidates[count++] = vertex;
                }
            }
            Digraph acyclicByValue = acyclicByValue();
            for (; count > 0; value++) {
                round(acyclicByValue, candidates, count);
                int kept = 0;
                for (int i = 0; i < count; i++) {
                    int vertex = candidates[i];
                    unanswered[vertex] = 0;
                    if (values[vertex] == NONE && lastValueReached[vertex] == value) {
                        candidates[kept++] = vertex;
                    }
                }
                count = kept;
            }
        }

        /** Edges from each value to the vertices that have it so far. */
        private Digraph acyclicByValue() {
            int[] labels = new int[graph.vertices()];
            int[] vertices = new int[graph.vertices()];
            int count = 0;
            int largest = 0;
            for (int vertex = 0; vertex < graph.vertices(); vertex++) {
                if (values[vertex] != NONE) {
                    largest = Math.max(largest, values[vertex]);
                    labels[count] = values[vertex];
                    vertices[count++] = vertex;
                }
            }
            return Digraph.of(largest + 1, labels, vertices, count);
        }

        private void round(Digraph acyclicByValue, int[] candidates, int count) {
            answerableCount = 0;
            if (value < acyclicByValue.vertices()) {
                for (int i = acyclicByValue.first(value); i < acyclicByValue.end(value); i++) {
                    announce(acyclicByValue.target(i), 0);
                }
            }
            for (int i = 0; i < count; i++) {
                unanswered[candidates[i]] = openMoves[candidates[i]];
            }
            for (int i = 0; i < count; i++) {
                if (unanswered[candidates[i]] == 0) {
                    label(candidates[i], 1);
                }
            }
            for (int next = 0; next < answerableCount; next++) {
                int vertex = answerable[next];
                for (int edge = reversed.first(vertex); edge < reversed.end(vertex); edge++) {
                    int source = reversed.target(edge);
                    if (unanswered[source] > 0 && --unanswered[source] == 0) {
                        label(source, depths[vertex] + 1);
                    }
                }
            }
        }

        private void label(int vertex, int depth) {
            if (lastValueReached[vertex] != value) {
                values[vertex] = value;
                depths[vertex] = depth;
                announce(vertex, depth);
            }
        }

        /** Tells the vertices with a move to this one that they can reach the round's value. */
        private void announce(int vertex, int depth) {
            for (int edge = reversed.first(vertex); edge < reversed.end(vertex); edge++) {
                int source = reversed.target(edge);
                openMoves[source] -= depth > 0 ? 1 : 0;
                if (values[source] == NONE && lastValueReached[source] != value) {
                    lastValueReached[source] = value;
                    depths[source] = depth;
                    answerable[answerableCount++] = source;
                }
            }
        }
    }
}

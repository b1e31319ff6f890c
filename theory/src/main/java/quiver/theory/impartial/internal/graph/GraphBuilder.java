package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.Phrase;

/** Collects named vertices and edges, and notes on how they were read. */
final class GraphBuilder {
    private static final int MOST_EDGES = 500_000_000;
    private static final int MOST_NAMES_COMPARED = 10_000;

    final VertexNames names;
    private final IntArrayList sources = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final Map<Doubt, Message> notes = new EnumMap<>(Doubt.class);

    GraphBuilder() {
        this(new VertexNames(VertexNames.MOST_VERTICES));
    }

    GraphBuilder(VertexNames names) {
        this.names = names;
    }

    void addEdge(String from, String to) {
        addEdge(names.add(from), names.add(to));
    }

    void addEdge(int from, int to) {
        if (edges() == MOST_EDGES) {
            throw GRAPHS.pastLimit("limit.edges", Text.grouped(MOST_EDGES));
        }
        sources.add(from);
        targets.add(to);
    }

    /** Keeps the first note of each kind. */
    void note(Doubt kind, Supplier<Message> note) {
        notes.computeIfAbsent(kind, key -> note.get());
    }

    /** In a graph that is small enough to have been typed, a slip of case or accent would split a vertex unseen. */
    void noteLookalikeNames() {
        Map<String, String> seen = new HashMap<>();
        for (int vertex = 0; vertex < names.size() && names.size() <= MOST_NAMES_COMPARED; vertex++) {
            String name = names.name(vertex);
            String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            String twin = seen.put(plain.matches(".*\\p{L}\\.") ? plain.substring(0, plain.length() - 1) : plain, name);
            if (twin != null) {
                note(Doubt.LOOKALIKES, () -> GRAPHS.say("lookalikes", Text.quote(twin), Text.quote(name)));
                return;
            }
        }
    }

    Optional<Phrase> notes() {
        return notes.values().stream()
                .reduce((first, second) -> GRAPHS.say("both", first, second))
                .map(Phrase::of);
    }

    int edges() {
        return sources.size();
    }

    /** Ends the builder's use, and frees its lists for the labelling. */
    Digraph build() {
        Digraph graph = Digraph.of(names.size(), sources.elements(), targets.elements(), edges());
        for (IntArrayList list : new IntArrayList[] {sources, targets}) {
            list.clear();
            list.trim();
        }
        return graph;
    }
}

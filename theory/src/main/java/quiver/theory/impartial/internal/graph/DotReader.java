package quiver.theory.impartial.internal.graph;

import static quiver.theory.impartial.internal.graph.DotLexer.ARROW;
import static quiver.theory.impartial.internal.graph.DotLexer.END;
import static quiver.theory.impartial.internal.graph.DotLexer.KEYWORD;
import static quiver.theory.impartial.internal.graph.DotLexer.NAME;
import static quiver.theory.internal.TheoryMessages.GRAPHS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.support.internal.Text;

/**
 * Reads the nodes, labels and edges of a digraph, by Graphviz's grammar. The DOT parsers of JGraphT, graphviz-java and
 * graph-support all refuse Chinese names, and refuse or misread {@code a, b -> c}.
 *
 * <pre>
 * body       { statement ... }
 * statement  name = name, or a keyword with attributes, or end -> end -> ... with attributes
 * end        node, node, ..., or a body, which may follow "subgraph name"
 * </pre>
 */
final class DotReader {
    private static final int OPENING_CHARACTERS = 1 << 20;
    private static final int DEEPEST = 500;
    private static final int LINES_OF_TITLE = 6;
    private static final String GAP = "(?:[\\s\\u3000\\u00a0]++|(?://|#)[^\\n\\r]*+|/\\*[\\s\\S]*?\\*/)*+";
    private static final String NAME_AND_BRACE =
            "\\b" + GAP + "(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|[^\\s{｛/#]*+)" + GAP + "[{｛]";

    /** Group 1 is a title, or Markdown's fence. An edge list's vertex may be called graph, so that needs the top. */
    private static final Pattern OPENING = Pattern.compile(
            GAP + "(?:strict\\b" + GAP + ")?(?:di)?graph" + NAME_AND_BRACE + "|((?:\\s*+[^\\n\\r]++){1,"
                    + LINES_OF_TITLE + "}?[\\n\\r])" + GAP + "(?:strict\\b" + GAP + ")?digraph" + NAME_AND_BRACE,
            Pattern.CASE_INSENSITIVE);

    private final DotLexer tokens;
    private final GraphBuilder graph;

    /** A subgraph that is named again keeps its earlier members. */
    private final Map<String, IntSet> subgraphs = new HashMap<>();

    private int depth;

    private DotReader(DotLexer tokens, GraphBuilder graph) {
        this.tokens = tokens;
        this.graph = graph;
    }

    /** Returns false, with the text unread, if it is not DOT. */
    static boolean read(BufferedReader in, GraphBuilder graph) throws IOException {
        char[] start = new char[OPENING_CHARACTERS];
        in.mark(start.length);
        int count = 0;
        for (int more = 0; more >= 0 && count < start.length; more = in.read(start, count, start.length - count)) {
            count += more;
        }
        in.reset();
        Matcher opening = OPENING.matcher(new String(start, 0, count));
        if (!opening.lookingAt()) {
            return false;
        }
        String title = opening.group(1) == null ? "" : opening.group(1).strip();
        if (!title.isEmpty() && !title.matches("```\\w*")) {
            graph.note(Doubt.READ_AS_TITLE, () -> GRAPHS.say("read.as.title", Text.quote(title)));
        }
        in.read(start, 0, opening.end());
        DotLexer tokens = new DotLexer(in, opening.group().lines().count());
        new DotReader(tokens, graph).statements(null);
        while (tokens.skip('`') || tokens.skip(';')) {
            // Markdown's fence may close the file.
        }
        if (tokens.kind() != END) {
            throw tokens.error(GRAPHS.say("dot.trailing", Text.quote(tokens.written())));
        }
        return true;
    }

    /** Reads up to the closing brace. Every node that is named joins {@code members}, which only a subgraph has. */
    private void statements(@Nullable IntSet members) throws IOException {
        while (!tokens.skip('}')) {
            if (tokens.kind() == END) {
                throw tokens.unexpected(GRAPHS.say("dot.brace"));
            } else if (tokens.kind() == KEYWORD && !tokens.isKeyword("subgraph")) {
                String keyword = tokens.written();
                tokens.advance();
                if (tokens.kind() != '[' && tokens.kind() != NAME && tokens.kind() != ';') {
                    throw tokens.error(GRAPHS.say("dot.keyword", keyword));
                }
            } else if (tokens.kind() == '[') {
                attributes(IntList.of());
            } else if (!tokens.skip(';') && !tokens.skip(',')) {
                statement(members);
            }
        }
    }

    private void statement(@Nullable IntSet members) throws IOException {
        boolean startsWithNode = tokens.kind() == NAME;
        IntList sources;
        if (startsWithNode) {
            String name = name();
            if (skipSetting()) {
                return;
            }
            sources = nodes(name, members);
        } else {
            sources = end(members);
        }
        if (startsWithNode && tokens.kind() == '[') {
            attributes(sources);
        }
        while (tokens.skip(ARROW)) {
            IntList targets = end(members);
            for (int i = 0; i < sources.size(); i++) {
                for (int j = 0; j < targets.size(); j++) {
                    graph.addEdge(sources.getInt(i), targets.getInt(j));
                }
            }
            sources = targets;
        }
    }

    private IntList end(@Nullable IntSet members) throws IOException {
        if (tokens.kind() == NAME) {
            return nodes(name(), members);
        }
        IntSet inner = new IntLinkedOpenHashSet(4);
        boolean named = false;
        if (tokens.isKeyword("subgraph")) {
            tokens.advance();
            named = tokens.kind() == NAME;
            if (named) {
                inner = subgraphs.computeIfAbsent(tokens.name(), name -> new IntLinkedOpenHashSet(4));
                tokens.advance();
            }
        }
        if (tokens.skip('{')) {
            if (++depth > DEEPEST) {
                throw GRAPHS.pastLimit("dot.deep", DEEPEST);
            }
            statements(inner);
            depth--;
        } else if (!named) {
            throw tokens.unexpected(GRAPHS.say("dot.vertex"));
        }
        IntList vertices = new IntArrayList(inner);
        if (members != null) {
            members.addAll(vertices);
        }
        return vertices;
    }

    /** Reads the rest of a list of nodes, whose {@code first} name has been read. */
    private IntList nodes(String first, @Nullable IntSet members) throws IOException {
        IntList vertices = new IntArrayList(1);
        for (String name = first; ; name = name()) {
            if (skipSetting()) {
                break;
            }
            vertices.add(graph.names.add(name));
            while (tokens.skip(':')) {
                tokens.advance();
            }
            if (!tokens.skip(',') || tokens.kind() != NAME) {
                break;
            }
        }
        if (members != null) {
            members.addAll(vertices);
        }
        return vertices;
    }

    /** Graphviz too would take {@code n-1} for the two nodes n and -1, which nobody means. */
    private String name() throws IOException {
        String name = tokens.name();
        tokens.advance();
        if (tokens.kind() == NAME && !tokens.isSpaced() && tokens.written().startsWith("-")) {
            throw tokens.error(GRAPHS.say("dot.hyphen", Text.quote(name + tokens.written())));
        }
        return name;
    }

    private boolean skipSetting() throws IOException {
        boolean isSetting = tokens.skip('=');
        if (isSetting) {
            tokens.advance();
        }
        return isSetting;
    }

    private void attributes(IntList vertices) throws IOException {
        while (tokens.skip('[')) {
            while (!tokens.skip(']')) {
                if (tokens.kind() == END || tokens.kind() == ARROW) {
                    throw tokens.unexpected(GRAPHS.say("dot.bracket"));
                }
                boolean isLabel = tokens.written().equals("label");
                tokens.advance();
                if (isLabel && tokens.skip('=') && tokens.kind() == NAME) {
                    for (int i = 0; i < vertices.size(); i++) {
                        int vertex = vertices.getInt(i);
                        graph.names.setLabel(
                                vertex, DotLabel.text(tokens.written(), tokens.isHtml(), graph.names.name(vertex)));
                    }
                    tokens.advance();
                }
            }
        }
    }
}

package quiver.theory.impartial.internal.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** Reads the nodes and edges of a DOT digraph, such as {@code a -> b -> {c d}}. Attributes and subgraphs mean nothing. */
final class DotReader {
    private static final int OPENING_CHARACTERS = 4096;
    private static final Pattern OPENING = Pattern.compile(
            "(?:\\s++|//[^\\n\\r]*+|#[^\\n\\r]*+|/\\*[\\s\\S]*?\\*/)*+(?:strict\\s+)?(?:di)?graph\\b\\s*(?:\"[^\"]*\"|[^\\s{]*)\\s*\\{",
            Pattern.CASE_INSENSITIVE);
    private static final Set<String> KEYWORDS = Set.of("node", "edge", "graph", "subgraph");

    /** The kinds of token other than single signs, which stand for themselves. */
    private static final int END = -1;

    private static final int NAME = -2;
    private static final int KEYWORD = -3;
    private static final int ARROW = -4;

    private final BufferedReader in;
    private final GraphBuilder graph;
    private final StringBuilder text = new StringBuilder();
    private int next;
    private int token;
    private long line = 1;

    DotReader(BufferedReader in, GraphBuilder graph) {
        this.in = in;
        this.graph = graph;
    }

    /** Looks at the start of the text without using it up. */
    static boolean recognises(BufferedReader in) throws IOException {
        char[] start = new char[OPENING_CHARACTERS];
        in.mark(start.length);
        int count = in.read(start);
        in.reset();
        return count > 0 && OPENING.matcher(new String(start, 0, count)).lookingAt();
    }

    void read() throws IOException {
        next = in.read();
        while (token != '{' && token != END) {
            advance();
        }
        int depth = 0;
        do {
            switch (token) {
                case '{', '}' -> {
                    if (token == '{' && depth > 0) {
                        depth += groupOrSubgraph();
                    } else {
                        depth += token == '{' ? 1 : -1;
                        advance();
                    }
                }
                case NAME -> statement();
                case KEYWORD -> skipKeyword();
                case '[' -> skipAttributes();
                case ';', ',' -> advance();
                case END -> throw error("the file ends before the closing }");
                default -> throw error("unexpected " + Text.quote(text.toString()));
            }
        } while (depth > 0);
        if (token != END) {
            throw error(Text.quote(text.toString()) + " follows the closing }");
        }
    }

    /** Braces with only names in them may start an edge. Returns 1 if these hold more, and so are still open. */
    private int groupOrSubgraph() throws IOException {
        advance();
        IntArrayList members = new IntArrayList();
        while (token == NAME || token == ';' || token == ',') {
            if (token != NAME) {
                advance();
            } else if (!statement(members)) {
                return 1;
            }
        }
        if (token != '}') {
            return 1;
        }
        advance();
        edgesFrom(members);
        return 0;
    }

    private void statement() throws IOException {
        statement(new IntArrayList());
    }

    /** Reads a setting, a node or a path. Returns whether it was a lone node, which is added to {@code nodes}. */
    private boolean statement(IntArrayList nodes) throws IOException {
        String name = text.toString();
        advance();
        if (token == '=') {
            advance();
            advance();
            return false;
        }
        int vertex = graph.names.add(name);
        skipPort();
        boolean alone = token != ARROW;
        nodes.add(vertex);
        edgesFrom(IntArrayList.of(vertex));
        return alone;
    }

    private void edgesFrom(IntArrayList first) throws IOException {
        for (IntArrayList sources = first; token == ARROW; ) {
            advance();
            IntArrayList targets = endOfEdge();
            for (int i = 0; i < sources.size(); i++) {
                for (int j = 0; j < targets.size(); j++) {
                    graph.addEdge(sources.getInt(i), targets.getInt(j));
                }
            }
            sources = targets;
        }
    }

    private IntArrayList endOfEdge() throws IOException {
        IntArrayList vertices = new IntArrayList(1);
        boolean braced = token == '{';
        do {
            while (braced && (token == '{' && vertices.isEmpty() || token == ',' || token == ';')) {
                advance();
            }
            if (braced && token == '}') {
                advance();
                return vertices;
            }
            if (token != NAME) {
                throw error("expected a vertex, but found " + (token == END ? "nothing" : Text.quote(text.toString())));
            }
            vertices.add(graph.names.add(text.toString()));
            advance();
            skipPort();
        } while (braced || token == ',' && skip());
        return vertices;
    }

    private boolean skip() throws IOException {
        advance();
        return token == NAME;
    }

    private void skipPort() throws IOException {
        while (token == ':') {
            advance();
            advance();
        }
    }

    private void skipKeyword() throws IOException {
        boolean mayHaveName = text.toString().equalsIgnoreCase("subgraph");
        advance();
        if (mayHaveName && token == NAME) {
            advance();
        }
    }

    private void skipAttributes() throws IOException {
        while (token != ']') {
            if (token == END) {
                throw error("the file ends before the closing ]");
            }
            advance();
        }
        advance();
    }

    private void advance() throws IOException {
        for (token = 0; token == 0; ) {
            text.setLength(0);
            int c = take();
            if (c == END) {
                token = END;
            } else if (c == '#' || c == '/' && (next == '/' || next == '*')) {
                skipComment(c == '/' && take() == '*');
            } else if (c == '"' || c == '<') {
                readEnclosed(c);
            } else if (c == '-' && next == '-') {
                throw error("-- is an undirected edge; a game needs a digraph, with ->");
            } else if (c == '-' && next == '>') {
                text.append((char) c).append((char) take());
                token = ARROW;
            } else if (c == '-' || isNamePart(c)) {
                readName(c);
            } else if (!Character.isWhitespace(Text.halfWidth((char) c))) {
                text.append((char) c);
                token = c == 0 ? '?' : c;
            }
        }
    }

    private void readName(int first) throws IOException {
        text.append((char) first);
        while (isNamePart(next)) {
            text.append((char) take());
        }
        token = first > '9' && KEYWORDS.contains(text.toString().toLowerCase(Locale.ROOT)) ? KEYWORD : NAME;
    }

    /** A quoted string, or an HTML label in angle brackets. */
    private void readEnclosed(int open) throws IOException {
        for (int depth = 1, c = take(); ; c = take()) {
            if (c == END || c == 0) {
                throw error("a " + (char) open + " is never closed");
            }
            depth += c == (open == '"' ? '"' : '>') ? -1 : c == open ? 1 : 0;
            if (depth == 0) {
                token = NAME;
                return;
            }
            text.append((char) (c == '\\' && (next == '"' || next == '\\') ? take() : c));
        }
    }

    private void skipComment(boolean isBlock) throws IOException {
        int c = 0;
        while (next != END && (isBlock ? c != '*' || next != '/' : next != '\n' && next != '\r')) {
            c = take();
        }
        take();
    }

    private static boolean isNamePart(int c) {
        return c == '_'
                || c == '.'
                || c > 0 && Character.isLetterOrDigit(c)
                || c > 127 && Text.halfWidth((char) c) != ' ';
    }

    private int take() throws IOException {
        int c = next;
        next = c == END ? END : in.read();
        line += c == '\n' || c == '\r' && next != '\n' ? 1 : 0;
        return c;
    }

    private BadInputException error(String message) {
        return new BadInputException("line " + line + ": " + message);
    }
}

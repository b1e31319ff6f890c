package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.Set;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Text;

/** DOT's tokens, one at a time. A sign is its own kind, in half width. */
final class DotLexer {
    static final int END = -1;
    static final int NAME = -2;
    static final int KEYWORD = -3;
    static final int ARROW = -4;

    private static final Set<String> KEYWORDS = Set.of("node", "edge", "graph", "subgraph");

    /** The full-width signs that a Chinese keyboard types in place of DOT's. Others may be part of a name. */
    private static final String WIDE_SIGNS = "；，｛｝［］＝－＞";

    private final Reader in;
    private final char[] block = new char[1 << 14];
    private final StringBuilder text = new StringBuilder();
    private int at;
    private int size;
    private int next;
    private int kind;
    private boolean html;
    private boolean quoted;
    private boolean spaced;
    private long line;

    DotLexer(Reader in, long firstLine) throws IOException {
        this.in = in;
        take();
        line = firstLine;
        advance();
    }

    int kind() {
        return kind;
    }

    /** A name, in which a backslash protects a quote or another backslash. */
    String name() {
        String written = text.toString();
        return written.indexOf('\\') < 0 ? written : written.replaceAll("\\\\([\\\\\"])", "$1");
    }

    /** A name with its backslashes left in, since a label gives them more meanings. */
    String written() {
        return text.toString();
    }

    boolean isHtml() {
        return html;
    }

    /** Whether white space or a quote stands before the token. */
    boolean isSpaced() {
        return spaced;
    }

    boolean isKeyword(String word) {
        return kind == KEYWORD && text.toString().equalsIgnoreCase(word);
    }

    /** Passes the token if it is of this kind. */
    boolean skip(int wanted) throws IOException {
        boolean found = kind == wanted;
        if (found) {
            advance();
        }
        return found;
    }

    void advance() throws IOException {
        text.setLength(0);
        spaced = skipBlanks() || quoted;
        int c = sign(take());
        quoted = c == '"';
        html = c == '<';
        if (c == END) {
            kind = END;
        } else if (quoted) {
            readStrings();
        } else if (html) {
            readHtml();
        } else if (c == '-' && sign(next) == '-') {
            throw error(GRAPHS.say("dot.undirected"));
        } else if (c == '-' && sign(next) == '>') {
            take();
            text.append("->");
            kind = ARROW;
        } else if (c == '-' || isNamePart(c)) {
            readWord(c);
        } else {
            text.append((char) c);
            kind = c;
        }
    }

    private boolean skipBlanks() throws IOException {
        for (boolean any = false; ; any = true) {
            if (next == '#' || next == '/' && (afterNext() == '/' || afterNext() == '*')) {
                skipComment(take() == '/' && take() == '*');
            } else if (next != END && Character.isWhitespace(Text.halfWidth((char) next))) {
                take();
            } else {
                return any;
            }
        }
    }

    private void skipComment(boolean isBlock) throws IOException {
        int c = 0;
        while (next != END && (isBlock ? c != '*' || next != '/' : next != '\n' && next != '\r')) {
            c = take();
        }
        take();
    }

    private void readWord(int first) throws IOException {
        text.append((char) first);
        while (isNamePart(next)) {
            text.append((char) take());
        }
        kind = first > '9' && KEYWORDS.contains(text.toString().toLowerCase(Locale.ROOT)) ? KEYWORD : NAME;
    }

    /** A plus joins two strings. */
    private void readStrings() throws IOException {
        readString();
        for (skipBlanks(); next == '+'; skipBlanks()) {
            take();
            skipBlanks();
            if (take() != '"') {
                throw error(GRAPHS.say("dot.plus"));
            }
            readString();
        }
        kind = NAME;
    }

    /** A backslash at the end of a line continues it. */
    private void readString() throws IOException {
        long opened = line;
        for (int c = takeEnclosed('"', opened); c != '"'; c = takeEnclosed('"', opened)) {
            if (c != '\\') {
                text.append((char) c);
            } else if (next != '\n' && next != '\r') {
                text.append('\\').append((char) takeEnclosed('"', opened));
            } else if (take() == '\r' && next == '\n') {
                take();
            }
        }
    }

    private void readHtml() throws IOException {
        long opened = line;
        int depth = 1;
        for (int c = takeEnclosed('<', opened); c != '>' || depth > 1; c = takeEnclosed('<', opened)) {
            depth += c == '<' ? 1 : c == '>' ? -1 : 0;
            text.append((char) c);
        }
        kind = NAME;
    }

    private int takeEnclosed(char open, long opened) throws IOException {
        if (next == END || next == 0) {
            throw GRAPHS.badInput("dot.unclosed", opened, open);
        }
        return take();
    }

    private static int sign(int c) {
        return c > 127 && WIDE_SIGNS.indexOf(c) >= 0 ? Text.halfWidth((char) c) : c;
    }

    private static boolean isNamePart(int c) {
        return c > 127
                ? Text.halfWidth((char) c) != ' ' && sign(c) == c
                : c == '_' || c == '.' || c > 0 && Character.isLetterOrDigit(c);
    }

    private int take() throws IOException {
        int c = next;
        next = afterNext();
        at += next == END ? 0 : 1;
        line += c == '\n' || c == '\r' && next != '\n' ? 1 : 0;
        return c;
    }

    private int afterNext() throws IOException {
        if (at == size) {
            size = Math.max(0, in.read(block));
            at = 0;
        }
        return at == size ? END : block[at];
    }

    BadInputException unexpected(Message wanted) {
        String found = Text.quote(written());
        return error(kind == END ? GRAPHS.say("dot.ends", wanted) : GRAPHS.say("dot.expected", wanted, found));
    }

    BadInputException error(Message cause) {
        return GRAPHS.badInput("at.line", line, cause);
    }
}

package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.support.Message;
import quiver.support.internal.Text;

/** SGF's syntax, one game tree at a time. */
final class SgfParser {
    private static final int DEEPEST = 400;
    private static final int MOST_VALUES = 1_000_000;
    private static final long MOST_CHARACTERS = 16 << 20;
    private static final Pattern AFTER_VALUE = Pattern.compile("\\s*+(?:[;)\\[]|\\(\\s*+[;()]|\\p{L}\\w*+\\s*+\\[)");

    /** These count in any letter case. */
    private static final List<String> LONG_NAMES = List.of(("Black White Comment GaMe SiZe AddBlack AddWhite AddEmpty"
                    + " AddArrow AddArrows PLayer PlayerBlack PlayerWhite EVent PlaCe DaTe GameName ROund GameComment REsult")
            .split(" "));

    record Node(Map<String, List<String>> properties, int line) {
        List<String> all(String name) {
            return properties.getOrDefault(name, List.of());
        }

        String first(String name) {
            return all(name).isEmpty() ? "" : all(name).get(0);
        }

        boolean has(String name) {
            return properties.containsKey(name);
        }
    }

    /** Nodes in a row, then the ways to go on; the first is the main line. */
    record Tree(List<Node> nodes, List<Tree> branches) {}

    private final Source source;
    private int values;
    private long characters;

    SgfParser(Source source) {
        this.source = source;
    }

    /** The next game, or null at the end. Text between games is passed over, unless it holds a node. */
    @Nullable
    Tree nextGame() throws IOException {
        for (int c = next(); c != Source.END; c = next()) {
            if (c == '(' && peekMark() == ';') {
                values = 0;
                characters = 0;
                return tree(0);
            }
            if (c == ';' && "BW".indexOf(Character.toUpperCase(peekMark())) >= 0 && next() >= 0 && peekMark() == '[') {
                throw Source.error(source.line(), RECORDS.say("sgf.outside"));
            }
        }
        return null;
    }

    private Tree tree(int depth) throws IOException {
        if (depth > DEEPEST) {
            throw RECORDS.pastLimit("sgf.deep", source.line(), DEEPEST);
        }
        Tree tree = new Tree(new ArrayList<>(), new ArrayList<>());
        while (peekMark() == ';') {
            next();
            tree.nodes().add(node());
        }
        while (peekMark() == '(') {
            next();
            count();
            tree.branches().add(tree(depth + 1));
        }
        if (peekMark() != ')') {
            throw unexpected(RECORDS.say("sgf.bracket"));
        }
        next();
        return tree;
    }

    private Node node() throws IOException {
        count();
        peekMark();
        Node node = new Node(new LinkedHashMap<>(4), source.line());
        while (Character.isLetter(peekMark())) {
            StringBuilder name = new StringBuilder();
            while (name.length() < 100 && Character.isLetterOrDigit(peekMark())) {
                name.append((char) next());
            }
            if (peekMark() != '[') {
                throw unexpected(RECORDS.say("sgf.value", Text.quote(name.toString())));
            }
            List<String> list =
                    node.properties().computeIfAbsent(shortName(name.toString()), key -> new ArrayList<>(1));
            while (peekMark() == '[') {
                list.add(value(source.next() == '[' ? ']' : '］'));
            }
        }
        return node;
    }

    /** Before FF[4], a name could be spelled out with small letters, as in {@code AddBlack}. */
    private static String shortName(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        if (name.length() <= 2) {
            return upper;
        }
        String spelled =
                LONG_NAMES.stream().filter(name::equalsIgnoreCase).findFirst().orElse(name);
        String capitals = spelled.replaceAll("[a-z]", "");
        return capitals.isEmpty() ? upper : capitals;
    }

    /** Some writers leave brackets inside a value unescaped, so one that no SGF could follow closes only an inner one. */
    private boolean endsValue(int innerBrackets) throws IOException {
        if (innerBrackets <= 0) {
            return true;
        }
        Matcher next = AFTER_VALUE.matcher(Text.halfWidth(source.ahead()));
        return next.lookingAt() || next.hitEnd();
    }

    private String value(char closing) throws IOException {
        count();
        int opened = source.line();
        StringBuilder text = new StringBuilder();
        int inner = 0;
        for (int c = source.next(); c != closing || !endsValue(inner); c = source.next()) {
            boolean escaped = c == '\\';
            c = escaped ? source.next() : c;
            if (c == Source.END) {
                throw Source.error(opened, RECORDS.say("sgf.value.open", Text.quote(text.toString())));
            }
            inner += c == '[' ? 1 : c == ']' ? -1 : 0;
            if (!escaped || c != '\n') {
                text.append((char) c);
            }
            if (++characters > MOST_CHARACTERS) {
                throw RECORDS.pastLimit("sgf.long", opened, Text.grouped(MOST_CHARACTERS));
            }
        }
        return text.toString();
    }

    private void count() {
        if (++values > MOST_VALUES) {
            throw RECORDS.pastLimit("sgf.large", source.line(), Text.grouped(MOST_VALUES));
        }
    }

    private RuntimeException unexpected(Message wanted) throws IOException {
        int found = peekMark();
        String mark = Text.quote(String.valueOf((char) found));
        Message instead = found == Source.END ? RECORDS.say("sgf.ends") : RECORDS.say("sgf.found", mark);
        return Source.error(source.line(), RECORDS.say("sgf.expected", wanted, instead));
    }

    /** The next character that is not white space, in half width. */
    private int peekMark() throws IOException {
        while (source.peek() != Source.END && Character.isWhitespace(Text.halfWidth((char) source.peek()))) {
            source.next();
        }
        return source.peek() == Source.END ? Source.END : Text.halfWidth((char) source.peek());
    }

    private int next() throws IOException {
        int c = peekMark();
        source.next();
        return c;
    }
}

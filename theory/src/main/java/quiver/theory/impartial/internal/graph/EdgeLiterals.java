package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.internal.Text;
import quiver.theory.impartial.internal.graph.EdgeLine.Shape;

/** Edges as programs print them: pairs such as {@code [(1, 2), (2, 3)]}, and lists such as {@code {1: [2, 3]}}. */
final class EdgeLiterals {
    private static final String WORD = "(?:[^\\s,;:()\\[\\]{}<>\"'#-]|-(?!>))++";
    private static final String QUOTED = "\"[^\"]*+\"|'[^']*+'";
    private static final String NAME = "(" + QUOTED + "|#?" + WORD + "(?: ++" + WORD + "){0,20}?)";
    private static final String ASSIGNMENT = "(?:\\s*+\\w++\\s*+=\\s*+(?=[(\\[{]))?+";
    private static final String FILLER = "[\\s,;()\\[\\]{}]";
    private static final String COMMENT = "(?:(?:#|//).*+)?+";

    /** NetworkX adds a dictionary of attributes. */
    private static final String PAIR = "[(\\[{<]\\s*+" + NAME + "(?:\\s*+(?:[,;]|->|→)\\s*+|\\s++)" + NAME
            + "\\s*+(?:,\\s*+\\{[^{}]*+}\\s*+)?[)\\]}>]";

    private static final String LIST =
            NAME + "\\s*+(?::|->(?=\\s*+[\\[{][^\\]}=]*,))\\s*+[(\\[{]((?:" + QUOTED + "|[^()\\[\\]{}])*+)[)\\]}]";
    private static final Pattern ENTRY = Pattern.compile(ASSIGNMENT + FILLER + "{0,200}?(?:" + PAIR + "|" + LIST + ")");
    private static final Pattern ITEM = Pattern.compile(QUOTED + "|[^\\s,;]++");
    private static final Pattern END = Pattern.compile(FILLER + "*+" + COMMENT);
    private static final Pattern ONLY_BRACKETS =
            Pattern.compile(ASSIGNMENT + "\\s*+(?:[(\\[{]++|[)\\]}]++)[\\s,;]*+" + COMMENT);
    private static final Pattern TWO_BARE_PAIRS = Pattern.compile(
            "\\s*+[(\\[{][^()\\[\\]{}]*+[)\\]}][\\s,;]*+[(\\[{][^()\\[\\]{}]*+[)\\]}]\\s*+(?:\\{}\\s*+)?");
    private static final Pattern OBJECT = Pattern.compile(ASSIGNMENT + "[\\s\\[]*+\\{\\s*+" + NAME + "\\s*+:\\s");

    private EdgeLiterals() {}

    /** Null for a line of another kind. */
    static @Nullable EdgeLine parse(String line) {
        if (line.chars().noneMatch(c -> "([{<)]}（［｛".indexOf(c) >= 0)) {
            return null;
        }
        String plain = Text.halfWidth(line);
        if (ONLY_BRACKETS.matcher(plain).matches()) {
            return EdgeLine.EMPTY;
        }
        List<String> ends = new ArrayList<>();
        int read = 0;
        for (Matcher entry = ENTRY.matcher(plain);
                entry.region(read, plain.length()).lookingAt();
                read = entry.end()) {
            if (entry.group(1) != null) {
                ends.addAll(List.of(name(line, entry, 1), name(line, entry, 2)));
                continue;
            }
            ends.addAll(List.of(name(line, entry, 3), ""));
            for (Matcher item = ITEM.matcher(plain).region(entry.start(4), entry.end(4)); item.find(); ) {
                ends.addAll(List.of(name(line, entry, 3), name(line, item, 0)));
            }
        }
        if (read > 0 && TWO_BARE_PAIRS.matcher(plain).matches()) {
            throw GRAPHS.badInput("two.edges", Text.quote(line));
        }
        if (read > 0 && END.matcher(plain).region(read, plain.length()).matches()) {
            return EdgeLine.of(Shape.PAIRS, ends);
        }
        if (OBJECT.matcher(plain).lookingAt() || plain.matches("(?s)[\\s\\[]*+\\{\"\\w++\":.*")) {
            throw notAnEdge(line);
        }
        return null;
    }

    /** A list or a JSON object that is spread over lines would otherwise pass for {@code vertex: neighbour}. */
    static void refuseUnfinished(String head, List<String> names) {
        boolean isKey = head.startsWith("\"") && EdgeColumns.namesAnEnd(names.get(0));
        if (isKey || names.size() > 1 && names.get(1).matches("[(\\[][^)\\]]*+")) {
            throw notAnEdge(head + ": " + String.join(" ", names.subList(1, names.size())));
        }
    }

    private static BadInputException notAnEdge(String line) {
        return GRAPHS.badInput("unreadable", Text.quote(line.strip()));
    }

    private static String name(String line, Matcher found, int group) {
        String name = line.substring(found.start(group), found.end(group));
        boolean quoted = name.length() > 1 && (name.startsWith("\"") || name.startsWith("'"));
        return EdgeLine.name(quoted ? name.substring(1, name.length() - 1) : name);
    }
}

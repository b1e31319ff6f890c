package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.internal.graph.EdgeLine.Shape;

/**
 * Edges as people type them, a line at a time. If the line has commas, semicolons, tabs or arrows, those divide it, and
 * a name may hold spaces; otherwise spaces do.
 */
final class EdgeNotation {
    static final Message UNCLOSED = GRAPHS.say("unclosed");

    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"");
    private static final Pattern NEIGHBOURS =
            Pattern.compile("\\s*+(\"[^\"]*+\"|[^\\s:：,;\"#%]++)\\s*+(?::(?!\\S)|：)([^:：]*+)");
    private static final Pattern DOT_ATTRIBUTES = Pattern.compile("\\[\\s*+\\w++\\s*+=");
    private static final Pattern NAME_OR_COMMENT = Pattern.compile("\\s*+[#%][^\\s#%!]");

    private final String line;
    private final boolean atSpaces;
    private final List<String> fields = new ArrayList<>();
    private final List<String> cells = new ArrayList<>();
    private final StringBuilder field = new StringBuilder();
    private int arrows;
    private int openBrackets;
    private boolean namesHaveSigns;
    private @Nullable Doubt doubt;

    private EdgeNotation(String line, boolean atSpaces, boolean namesHaveSigns) {
        this.line = line;
        this.atSpaces = atSpaces;
        this.namesHaveSigns = namesHaveSigns;
    }

    static EdgeLine parse(String line) {
        EdgeLine plain = twoPlainWords(line);
        if (plain != null) {
            return plain;
        }
        EdgeLine literal = EdgeLiterals.parse(line);
        if (literal != null) {
            return literal;
        }
        if (mayStartWithName(line)) {
            return commentOrEdge(line);
        }
        Matcher neighbours = NEIGHBOURS.matcher(line);
        return neighbours.matches() && !hasArrow(line) ? fan(neighbours) : split(line, false);
    }

    /** Whether the sign at the start could belong to a name such as #1, rather than to a comment. */
    static boolean mayStartWithName(String line) {
        return NAME_OR_COMMENT.matcher(line).lookingAt();
    }

    /** Whether a name opens a quote that the line does not close. One in a comment, or inside a name, opens nothing. */
    static boolean endsInQuotes(String line) {
        try {
            if (hasOddQuotes(line)) {
                parse(line);
            }
            return false;
        } catch (BadInputException e) {
            return UNCLOSED.equals(e.reason()) || line.matches("[^\"]*+(?:\"[^\"]*+\"[^\"]*+)*+(?<=[,;\t])\"[^\"]*+");
        }
    }

    static boolean hasOddQuotes(String line) {
        boolean odd = false;
        for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
            odd = !odd;
        }
        return odd;
    }

    private static boolean hasArrow(String text) {
        return text.contains("->") || text.contains("=>") || text.indexOf('→') >= 0;
    }

    /** The common case, quickly. */
    private static @Nullable EdgeLine twoPlainWords(String line) {
        int gap = -1;
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (gap < 0 && (c == ' ' || c == ',' || c == '\t')) {
                gap = at;
            } else if (!(c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_')) {
                return null;
            }
        }
        return gap <= 0 || gap == line.length() - 1
                ? null
                : EdgeLine.of(Shape.COLUMNS, List.of(line.substring(0, gap), line.substring(gap + 1)));
    }

    /** {@code #1 #2} is an edge. Only the rest of the file can tell whether {@code #1 a} is. */
    private static EdgeLine commentOrEdge(String line) {
        try {
            EdgeLine edge = split(line, true);
            if (edge.isColumns() && edge.fields().size() != 2) {
                return EdgeLine.EMPTY;
            }
            boolean twoSigns = edge.fields().get(1).charAt(0) == line.strip().charAt(0);
            return twoSigns ? edge : edge.with(Doubt.READ_AS_COMMENT);
        } catch (BadInputException justProse) {
            return EdgeLine.EMPTY;
        }
    }

    private static EdgeLine fan(Matcher neighbours) {
        List<String> names =
                new ArrayList<>(List.of(EdgeLine.name(neighbours.group(1).replace("\"", ""))));
        names.addAll(split(neighbours.group(2), false).fields());
        EdgeLiterals.refuseUnfinished(neighbours.group(1), names);
        // With two names after the colon, the line could be a numbered edge.
        return new EdgeLine(Shape.FAN, names, names, names.size() == 3 ? Doubt.READ_AS_NEIGHBOURS : null);
    }

    private static EdgeLine split(String line, boolean namesHaveSigns) {
        EdgeLine bySigns = new EdgeNotation(line, false, namesHaveSigns).split();
        return bySigns.fields().size() == 1 && bySigns.isColumns()
                ? new EdgeNotation(line, true, namesHaveSigns).split()
                : bySigns;
    }

    private EdgeLine split() {
        for (int at = 0; at < line.length(); at++) {
            char c = Text.halfWidth(line.charAt(at));
            int arrow = arrowLength(at);
            if (c == '"' && field.isEmpty()) {
                at = readQuoted(at);
            } else if (c == '"' && field.charAt(field.length() - 1) == ' ' && line.indexOf('"', at + 1) > 0) {
                // Spaces may turn out to divide the line, so a sign inside these quotes must not.
                int close = line.indexOf('"', at + 1);
                field.append(line, at, close + 1);
                at = close;
            } else if (startsComment(at)) {
                break;
            } else if (arrow > 0) {
                endFieldAtArrow();
                at += arrow - 1;
            } else if (c == ',' || c == ';' || c == '\t' || atSpaces && c == ' ') {
                endField(c == ',' || c == ';');
            } else if (c != ' ' || !field.isEmpty()) {
                append(c == ' ' ? c : line.charAt(at));
            }
        }
        endField(true);
        if (arrows > 0 && (fields.size() <= arrows || arrows > 1 && fields.size() > arrows + 1)) {
            throw GRAPHS.badInput("arrow.ends", Text.quote(line));
        }
        if (fields.stream().filter(name -> name.contains(":")).count() == 1 && line.matches("\\s*\\w+:\\w[\\w ,]*")) {
            doubt = Doubt.READ_AS_NAMES;
        }
        Shape shape = arrows == 0 ? Shape.COLUMNS : fields.size() > arrows + 1 ? Shape.FAN : Shape.PATH;
        return new EdgeLine(shape, fields, cells, doubt);
    }

    private void append(char c) {
        field.append(c);
        openBrackets += "([{（".indexOf(c) >= 0 ? 1 : ")]}）".indexOf(c) >= 0 ? -1 : 0;
    }

    private int arrowLength(int at) {
        if (line.startsWith("-->", at)) {
            return 3;
        }
        return line.startsWith("->", at) || line.startsWith("=>", at) ? 2 : line.charAt(at) == '→' ? 1 : 0;
    }

    /** Inside a word, as in C#, a sign is part of the name. Braces are NetworkX's attributes, backticks Markdown's. */
    private boolean startsComment(int at) {
        char c = line.charAt(at);
        if (c == '[' && arrows > 0) {
            return DOT_ATTRIBUTES.matcher(line).region(at, line.length()).lookingAt();
        }
        if (at > 0 && !Character.isWhitespace(line.charAt(at - 1))) {
            return false;
        }
        boolean startsLine = field.isEmpty() && fields.isEmpty();
        if (c == '#' || c == '%' && startsLine) {
            return !signIsInName(at, startsLine);
        }
        return line.startsWith("//", at) || (startsLine ? line.startsWith("```", at) : c == '{');
    }

    /** A sign with a word against it is part of a name where the edge would otherwise lack an end. */
    private boolean signIsInName(int at, boolean startsLine) {
        char after = at + 1 < line.length() ? line.charAt(at + 1) : ' ';
        if (Character.isWhitespace(after) || startsLine && !namesHaveSigns) {
            return false;
        }
        boolean lacksEnd = field.isEmpty() && fields.size() <= Math.max(1, arrows);
        boolean numbered = Character.isDigit(after);
        boolean inFirstName = numbered && fields.isEmpty() && field.indexOf(" ") == field.length() - 1;
        boolean inName = namesHaveSigns && fields.size() <= Math.max(1, arrows)
                || lacksEnd && (numbered || !atSpaces)
                || inFirstName;
        namesHaveSigns |= inName;
        if (!inName && (lacksEnd || numbered && !atSpaces)) {
            doubt = Doubt.ENDS_IN_COMMENT;
        }
        return inName;
    }

    /** Returns the place of the closing quote. A doubled quote stands for itself. */
    private int readQuoted(int open) {
        Matcher quoted = QUOTED.matcher(line).region(open, line.length());
        if (!quoted.lookingAt()) {
            throw new BadInputException(UNCLOSED);
        }
        field.append(quoted.group(1).replace("\"\"", "\""));
        return quoted.end() - 1;
    }

    private void endFieldAtArrow() {
        if (field.length() > 1 && field.charAt(field.length() - 1) == '<') {
            throw GRAPHS.badInput("arrow.both", Text.quote(line));
        }
        endField(false);
        if (arrows++ == 0 && fields.size() > 1) {
            throw GRAPHS.badInput("arrow.start", Text.quote(line));
        }
    }

    private void endField(boolean countsIfEmpty) {
        String name = EdgeLine.name(field.toString());
        if (!name.isEmpty()) {
            fields.add(name);
        }
        if (!name.isEmpty() || countsIfEmpty) {
            cells.add(name);
        }
        if (openBrackets != 0) {
            doubt = Doubt.READ_AS_NAMES;
        }
        openBrackets = 0;
        field.setLength(0);
    }
}

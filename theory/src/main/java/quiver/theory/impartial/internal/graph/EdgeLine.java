package quiver.theory.impartial.internal.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/**
 * The fields of one line of an edge list. If the line has commas, semicolons, tabs or arrows, those divide it, and a
 * name may hold spaces; otherwise spaces do. {@code isPath} says that there were arrows, as in {@code a -> b -> c},
 * and {@code hasList} that one arrow led to several vertices, as in {@code a -> b, c}. The {@code cells}
 * are the fields with the empty ones left in, as a header counts them.
 */
record EdgeLine(List<String> fields, List<String> cells, boolean isPath, boolean hasList) {
    static EdgeLine parse(String line) {
        EdgeLine plain = twoPlainWords(line);
        if (plain != null) {
            return plain;
        }
        EdgeLine bySigns = split(line, false);
        return bySigns.fields.size() == 1 && !bySigns.isPath ? split(line, true) : bySigns;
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
        if (gap <= 0 || gap == line.length() - 1) {
            return null;
        }
        List<String> words = List.of(line.substring(0, gap), line.substring(gap + 1));
        return new EdgeLine(words, words, false, false);
    }

    private static EdgeLine split(String line, boolean atSpaces) {
        List<String> fields = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        int arrows = 0;
        for (int at = 0; at < line.length(); at++) {
            char c = Text.halfWidth(line.charAt(at));
            int arrow = arrowLength(line, at);
            boolean startsField = field.isEmpty();
            if (c == '"' && startsField) {
                at = readQuoted(line, at, field);
            } else if (startsComment(line, at, startsField && fields.isEmpty())) {
                break;
            } else if (arrow > 0 || c == ',' || c == ';' || c == '\t' || atSpaces && c == ' ') {
                String name = endField(field, fields);
                if (!name.isEmpty() || c == ',' || c == ';') {
                    cells.add(name);
                }
                if (arrow > 0 && arrows == 0 && fields.size() > 1) {
                    throw new BadInputException("an arrow starts from one vertex, unlike in " + Text.quote(line));
                }
                arrows += arrow > 0 ? 1 : 0;
                at += Math.max(0, arrow - 1);
            } else if (c != ' ' || !startsField) {
                field.append(c == ' ' ? c : line.charAt(at));
            }
        }
        cells.add(endField(field, fields));
        if (arrows > 0 && (fields.size() <= arrows || arrows > 1 && fields.size() > arrows + 1)) {
            throw new BadInputException("an arrow needs one vertex at each end in " + Text.quote(line));
        }
        return new EdgeLine(fields, cells, arrows > 0, fields.size() > arrows + 1);
    }

    private static int arrowLength(String line, int at) {
        if (line.startsWith("-->", at)) {
            return 3;
        }
        return line.startsWith("->", at) || line.startsWith("=>", at) ? 2 : line.charAt(at) == '→' ? 1 : 0;
    }

    /** Inside a word, as in C#, these signs are part of the name. Braces are NetworkX's attributes, backticks Markdown's. */
    private static boolean startsComment(String line, int at, boolean startsLine) {
        char c = line.charAt(at);
        boolean afterBlank = at == 0 || Character.isWhitespace(line.charAt(at - 1));
        return afterBlank
                && (c == '#'
                        || line.startsWith("//", at)
                        || (startsLine ? c == '%' || line.startsWith("```", at) : c == '{'));
    }

    /** Returns the place of the closing quote. As in CSV, a doubled quote stands for itself. */
    private static int readQuoted(String line, int open, StringBuilder field) {
        for (int at = open + 1; at < line.length(); at++) {
            if (line.charAt(at) == '"' && !line.startsWith("\"", ++at)) {
                return at - 1;
            }
            field.append(line.charAt(at));
        }
        throw new BadInputException("a quote is never closed");
    }

    private static String endField(StringBuilder field, List<String> fields) {
        String name = field.toString().strip();
        if (name.chars().anyMatch(c -> c < ' ' && c != '\t')) {
            throw new BadInputException("this is not text: " + Text.quote(name) + " holds a control character");
        }
        if (!name.isEmpty()) {
            fields.add(name);
        }
        field.setLength(0);
        return name;
    }
}

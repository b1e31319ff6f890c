package quiver.theory.impartial.internal.graph;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a node's {@code label} attribute says, beyond the node's name. */
final class DotLabel {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);

    /** Quiver's own DOT has the outcome and the value on a last line. */
    private static final Pattern OWN = Pattern.compile("(.*)\n[NPD] (?:\\d+|inf\\([\\d,]*\\))", Pattern.DOTALL);

    private DotLabel() {}

    /** One line of plain text, which is empty if the label only repeats the name. */
    static String text(String written, boolean isHtml, String name) {
        String shown = (isHtml ? written.replaceAll("<[^>]*+>", " ") : unescaped(written, name))
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
        Matcher own = OWN.matcher(shown);
        if (own.matches() && own.group(1).equals(name)) {
            return "";
        }
        if (own.matches() && shown.startsWith(name + " (") && own.group(1).endsWith(")")) {
            shown = shown.substring(name.length() + 2, own.end(1) - 1);
        }
        String line = shown.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        return line.equals(name) ? "" : line;
    }

    private static String unescaped(String written, String name) {
        return ESCAPE.matcher(written)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        switch (escape.group(1)) {
                            case "N" -> name;
                            case "n", "l", "r" -> "\n";
                            default -> escape.group(1);
                        }));
    }
}

package quiver.support.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Users' text, made safe to read and to show back. */
public final class Text {
    private static final int LONGEST_QUOTE = 60;

    private Text() {}

    /** Turns full-width letters, digits and punctuation into ASCII. */
    public static String halfWidth(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                StringBuilder plain = new StringBuilder(text.length());
                text.chars().forEach(c -> plain.append(halfWidth((char) c)));
                return plain.toString();
            }
        }
        return text;
    }

    public static char halfWidth(char c) {
        if (c >= '！' && c <= '～') {
            return (char) (c - '！' + '!');
        }
        return switch (c) {
            case '\u3000', '\u00a0' -> ' ';
            case '、' -> ',';
            case '–', '—', '−' -> '-';
            default -> c;
        };
    }

    /** Quotes text for an error message: clipped, and without characters that a terminal would obey. */
    public static String quote(String text) {
        boolean clipped = text.length() > LONGEST_QUOTE;
        return "'" + printable(clipped ? text.substring(0, LONGEST_QUOTE) : text) + (clipped ? "...'" : "'");
    }

    /** Replaces each control character by a space. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        text.codePoints().forEach(c -> shown.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return shown.toString();
    }

    /** The cells of a terminal that the text fills. A Chinese character fills two. */
    public static int width(String text) {
        int width = text.length();
        for (int i = 0; i < text.length(); i++) {
            width += text.charAt(i) >= '\u2e80' ? 1 : 0;
        }
        return width;
    }

    public static String alignLeft(String text, int cells) {
        return text + padding(text, cells);
    }

    public static String alignRight(String text, int cells) {
        return padding(text, cells) + text;
    }

    private static String padding(String text, int cells) {
        return " ".repeat(Math.max(0, cells - width(text)));
    }

    /** A count with its thousands separated, in every locale alike. */
    public static String grouped(long count) {
        // A Formatter would first load locale data, which takes a noticeable share of a short run.
        StringBuilder text = new StringBuilder().append(count);
        for (int at = text.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** The known name that {@code typed} is most likely a slip for. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        Optional<String> nearest = Optional.empty();
        int least = Math.min(3, typed.length() / 2) + 1;
        for (String name : known) {
            if (Math.abs(name.length() - typed.length()) < least) {
                int distance = editDistance(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    nearest = Optional.of(name);
                }
            }
        }
        return nearest;
    }

    private static int editDistance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}

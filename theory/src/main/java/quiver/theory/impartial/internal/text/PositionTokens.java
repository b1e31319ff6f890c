package quiver.theory.impartial.internal.text;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.util.Arrays;
import java.util.regex.Pattern;
import quiver.support.internal.Text;

/** A text cut into words at spaces and commas. Quotes keep a word whole. Words are kept as offsets, not strings. */
public final class PositionTokens {
    private static final int LONGEST_PLAIN_NUMBER = 18;

    private final String text;
    private final boolean isSum;
    private int[] bounds = new int[16];
    private int size;

    private PositionTokens(String text, boolean isSum) {
        this.text = text;
        this.isSum = isSum;
        int at = 0;
        while (at < text.length()) {
            if (isSeparator(charAt(at))) {
                at++;
            } else {
                int end = isSum && charAt(at) == '+' ? at + 1 : endOfWord(at);
                add(at, end);
                at = end;
            }
        }
    }

    public static PositionTokens ofWords(String text) {
        return new PositionTokens(text, false);
    }

    /** Also makes each {@code +} a word, and keeps the commas of a name such as {@code subtraction:1,3,4}. */
    public static PositionTokens ofSum(String text) {
        return new PositionTokens(text, true);
    }

    /** A game's name as it must be written to be read back. */
    public static String quoteName(String name) {
        PositionTokens read = name.indexOf('"') < 0 && name.indexOf('\'') < 0 ? ofSum(name + " 0") : ofSum("");
        return read.size == 2 && read.get(0).equals(name) ? name : quote(name);
    }

    /** Any other word as it must be written to be read back. */
    public static String quoteWord(String word) {
        boolean plain = !word.isEmpty() && !word.equals("-");
        for (int i = 0; plain && i < word.length(); i++) {
            char c = Text.halfWidth(word.charAt(i));
            plain = !isSeparator(c) && c != '+' && !isQuote(c);
        }
        return plain ? word : quote(word);
    }

    public static String quote(String word) {
        return '"' + word.replace("\"", "\"'\"'\"") + '"';
    }

    public int size() {
        return size;
    }

    /** The word without its quotes. */
    public String get(int index) {
        StringBuilder word = new StringBuilder();
        char open = 0;
        for (int at = bounds[2 * index]; at < bounds[2 * index + 1]; at++) {
            char c = text.charAt(at);
            if (open == 0 ? isQuote(c) : c == open) {
                open = open == 0 ? c : 0;
            } else {
                word.append(c);
            }
        }
        return word.toString();
    }

    /** Whether the word is this one sign, unquoted. */
    public boolean is(int index, char sign) {
        return bounds[2 * index + 1] - bounds[2 * index] == 1 && charAt(bounds[2 * index]) == sign;
    }

    /** The word's value if it is a short run of digits, and otherwise -1. */
    public long plainNumber(int index) {
        int start = bounds[2 * index];
        int end = bounds[2 * index + 1];
        if (end - start > LONGEST_PLAIN_NUMBER || looksLikeThousands(index)) {
            return -1;
        }
        long number = 0;
        for (int at = start; at < end; at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        return number;
    }

    /** Whether this is a group such as the 000 of 1,000, which nobody means as a number of its own. */
    public boolean looksLikeThousands(int index) {
        int start = bounds[2 * index];
        return bounds[2 * index + 1] - start == 3 && charAt(start) == '0' && start > 0 && charAt(start - 1) == ',';
    }

    /** The word's line, counted from 1; or 0 if the text is one line. */
    public long lineOf(int index) {
        return text.strip().indexOf('\n') < 0
                ? 0
                : text.chars().limit(bounds[2 * index]).filter(c -> c == '\n').count() + 1;
    }

    private int endOfWord(int start) {
        boolean isName = isSum && (size == 0 || is(size - 1, '+'));
        boolean inParameters = false;
        int at = start;
        while (at < text.length()) {
            char c = charAt(at);
            if (c >= '0' && c <= '9') {
                at++;
            } else if (isQuote(text.charAt(at))) {
                at = text.indexOf(c, at + 1) + 1;
                if (at == 0) {
                    throw POSITIONS.badInput("unclosed", Text.quote(text.substring(start)));
                }
            } else if (inParameters && (c == ',' || c == ' ' && isListGap(at))) {
                at++;
            } else if (isSeparator(c) || c == '+' && isSum && !continuesNumber(start, at)) {
                break;
            } else {
                inParameters |= isName && c == ':';
                at++;
            }
        }
        return at;
    }

    /** The space in {@code subtraction:1, 3}. */
    private boolean isListGap(int at) {
        return charAt(at - 1) == ',' && at + 1 < text.length() && Character.isDigit(charAt(at + 1));
    }

    /** The plus in {@code 1e+18} or {@code 10^9+7}. */
    private boolean continuesNumber(int start, int plus) {
        return plus + 1 < text.length()
                && Character.isDigit(charAt(plus + 1))
                && Pattern.matches(
                        "[\\d.]+([eE]\\+?\\d*|(\\^|\\*\\*)\\d+)", Text.halfWidth(text.substring(start, plus)));
    }

    private char charAt(int at) {
        char c = text.charAt(at);
        return c < 128 ? c : Text.halfWidth(c);
    }

    private void add(int start, int end) {
        if (2 * size == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * size] = start;
        bounds[2 * size++ + 1] = end;
    }

    private static boolean isSeparator(char c) {
        return c <= ' ' || c == ',';
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }
}

package quiver.amazons.internal.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.support.internal.Text;

/** Cuts a stretch of move text into tokens, whatever its spelling. */
final class MoveScanner {
    private static final String SEPARATORS = " \t-/(),;.:?!|>[]\"'\ufeff";
    private static final Pattern RESULT = Pattern.compile("1-0|0-1|\\*|resign(?:s|ed)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern BOTZONE_MOVE =
            Pattern.compile("\\s*(\\d)\\s+(\\d)\\s+(\\d)\\s+(\\d)\\s+(\\d)\\s+(\\d)\\s*");
    private static final Pattern ACTIONS =
            Pattern.compile("(?:[A-Za-z]+\\(\\) = )?[\\s\\[\"]*+\\d{1,2}(?:[\\s,;]++\\d{1,2}){2,}+[\\s,;\\]\"]*+");
    private static final Pattern LIKE_A_MOVE = Pattern.compile(
            "(?i)(?<![a-z\\d])[a-z]\\d{1,2}\\s?[-/(x]?\\s?[a-z]\\d{1,2}(?!\\d)|[a-z]\\d{1,2}[-/(][a-z?]{0,2}\\d*[-/)(]|^\\s*\\d{5,6}\\b");

    enum Kind {
        /** One square, or one OpenSpiel action; three make a move. */
        PART,
        MOVE,
        NUMBER,
        RESULT,
        UNREADABLE
    }

    /** {@code start} and {@code end} are its place in the text. */
    record Token(Kind kind, Frame frame, int start, int end, int... squares) {}

    private MoveScanner() {}

    /** Whether text that cannot be read was more likely meant as a move than as prose. */
    static boolean resemblesMove(String text) {
        return LIKE_A_MOVE.matcher(text).find();
    }

    /** Stops after the first token that is unreadable. The text must be in half-width characters. */
    static List<Token> scan(String text) {
        Matcher botzone = BOTZONE_MOVE.matcher(text);
        if (botzone.matches()) {
            int[] squares = new int[3];
            for (int i = 0; i < 3; i++) {
                squares[i] =
                        100 * Integer.parseInt(botzone.group(2 * i + 1)) + Integer.parseInt(botzone.group(2 * i + 2));
            }
            return List.of(new Token(Kind.MOVE, Frame.BOTZONE, 0, text.length(), squares));
        }
        boolean actions = ACTIONS.matcher(text).matches();
        List<Token> tokens = new ArrayList<>();
        for (int at = actions ? text.indexOf('=') + 1 : 0; at < text.length(); ) {
            int skipped = separator(text, at);
            if (skipped > 0) {
                at += skipped;
                continue;
            }
            Token token = token(text, at, actions);
            tokens.add(token);
            at = token.kind() == Kind.UNREADABLE ? text.length() : token.end();
        }
        return tokens;
    }

    private static int separator(String text, int at) {
        char c = text.charAt(at);
        if (SEPARATORS.indexOf(c) >= 0 || (c == 'x' || c == 'X') && at + 1 < text.length() && !isDigit(text, at + 1)) {
            return 1;
        }
        return text.regionMatches(true, at, "P@", 0, 2) ? 2 : text.regionMatches(true, at, "move ", 0, 5) ? 5 : 0;
    }

    private static Token token(String text, int at, boolean actions) {
        int letters = at;
        while (isLetter(text, letters)) {
            letters++;
        }
        int end = letters;
        while (isDigit(text, end)) {
            end++;
        }
        int digits = end - letters;
        if (letters == at + 1 && digits >= 1 && digits <= 2 && text.charAt(letters) != '0') {
            int square =
                    100 * (Character.toLowerCase(text.charAt(at)) - 'a') + Integer.parseInt(text, letters, end, 10) - 1;
            return new Token(Kind.PART, Frame.SQUARES, at, end, square);
        }
        Matcher result = (text.charAt(at) < 128 ? RESULT : ChineseWords.RESULT).matcher(text);
        result.region(at, text.length());
        if (!actions && result.lookingAt() && !isDigit(text, result.end())) {
            return new Token(Kind.RESULT, Frame.SQUARES, at, result.end());
        }
        if (letters == at + 6
                && digits == 0
                && text.substring(at, end).toLowerCase(Locale.ROOT).matches("[a-j]+")) {
            return new Token(Kind.MOVE, Frame.LETTERS, at, end, Written.sixLetters(text, at));
        }
        if (letters == at && digits >= 1 && digits <= 6) {
            int number = Integer.parseInt(text, at, end, 10);
            if (digits <= 2) {
                return new Token(actions ? Kind.PART : Kind.NUMBER, Frame.ACTIONS, at, end, number);
            }
            int[] squares = {digitPair(number / 10_000), digitPair(number / 100 % 100), digitPair(number % 100)};
            return new Token(Kind.MOVE, Frame.DIGITS, at, end, squares);
        }
        return new Token(Kind.UNREADABLE, Frame.SQUARES, at, text.length());
    }

    /** The word of {@code text} that holds a token, quoted. */
    static String quoteWord(String text, Token token) {
        int end = text.indexOf(' ', token.start());
        return Text.quote(text.substring(text.lastIndexOf(' ', token.start()) + 1, end < 0 ? text.length() : end));
    }

    private static int digitPair(int pair) {
        return 100 * (pair / 10) + pair % 10;
    }

    private static boolean isLetter(String text, int at) {
        return at < text.length() && (text.charAt(at) | 32) >= 'a' && (text.charAt(at) | 32) <= 'z';
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
}

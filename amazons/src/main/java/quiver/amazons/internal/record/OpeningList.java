package quiver.amazons.internal.record;

import java.util.regex.Pattern;
import quiver.support.internal.Text;

/** A list of games that has one on each line, and nothing else to tell them apart. */
public final class OpeningList {
    /** A tag, SGF, JSON, a FEN or a move number: each of these marks where games begin. */
    private static final Pattern MARKED =
            Pattern.compile("(?im)^\\h*(?:#?\\h*[\\[({]|\\d{1,2}[.\\h]|\\S*/\\S*\\h+[wb]\\b(?!\\d))");

    private static final Pattern BEFORE_A_MOVE =
            Pattern.compile("(?im)^(?=\\h*(?:[a-j]\\d{1,2}\\h*\\W?\\h*[a-j]\\d|\\d{6}\\b))");

    private OpeningList() {}

    /** Gives each line of such a list the move number 1, or two openings could be read as one. Other text stays as it is. */
    public static String numbered(String text) {
        String plain = Text.halfWidth(text);
        return MARKED.matcher(plain).find()
                ? text
                : BEFORE_A_MOVE.matcher(plain).replaceAll("1. ");
    }
}

package quiver.amazons;

import static quiver.amazons.internal.AmazonsMessages.BOARD;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.support.internal.Text;

/** Reads one move: three squares with any separators, UCI's four squares, or six digits. */
final class MoveParser {
    private static final String SQUARE = "([a-wyz]\\d{1,2})";
    private static final String GAP = "[-/(),x\\s]*+";
    private static final Pattern SQUARES = Pattern.compile(
            SQUARE + GAP + SQUARE + GAP + "(?:\\2" + GAP + ")??" + SQUARE + "\\s*\\)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern DIGITS = Pattern.compile("\\d{3,6}");

    private MoveParser() {}

    /** The board's {@code height} is needed because the six-digit move counts rows from the top. */
    static Move parse(String typed, int height) {
        String text = Text.halfWidth(typed).strip();
        Matcher squares = SQUARES.matcher(text);
        if (squares.matches()) {
            return new Move(
                    Square.parse(squares.group(1)), Square.parse(squares.group(2)), Square.parse(squares.group(3)));
        }
        if (DIGITS.matcher(text).matches()) {
            int digits = Integer.parseInt(text);
            return new Move(
                    square(digits / 10_000, height), square(digits / 100 % 100, height), square(digits % 100, height));
        }
        throw BOARD.badInput("not.move", Text.quote(typed));
    }

    private static Square square(int rowAndColumn, int height) {
        int row = rowAndColumn / 10;
        if (row >= height) {
            throw BOARD.badInput("no.row", row, height - 1);
        }
        return new Square(rowAndColumn % 10, height - 1 - row);
    }
}

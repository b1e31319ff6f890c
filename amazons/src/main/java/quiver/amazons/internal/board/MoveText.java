package quiver.amazons.internal.board;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.amazons.Move;
import quiver.amazons.Square;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** One move as text: three squares with any separators, UCI's four squares, or six digits. */
public final class MoveText {
    private static final String SQUARE = "([a-wyz]\\d{1,2})";
    private static final String GAP = "[-/(),x\\s]*+";
    private static final Pattern SQUARES = Pattern.compile(
            SQUARE + GAP + SQUARE + GAP + "(?:\\2" + GAP + ")??" + SQUARE + "\\s*\\)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern DIGITS = Pattern.compile("\\d{3,6}");

    private MoveText() {}

    /** The board's {@code height} is needed because the six-digit move counts rows from the top. */
    public static Move parse(String typed, int height) {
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
        throw new BadMoveException(MoveFault.NOT_A_MOVE.with(Text.quote(typed)));
    }

    private static Square square(int rowAndColumn, int height) {
        int row = rowAndColumn / 10;
        if (row >= height) {
            throw new BadMoveException(MoveFault.NO_SUCH_ROW.with(row, height - 1));
        }
        return new Square(rowAndColumn % 10, height - 1 - row);
    }

    public static String digits(Move move, int height) {
        return squares(move)
                .map(square -> "" + (height - 1 - square.rank()) + square.file())
                .collect(Collectors.joining());
    }

    /** As SGF and SAU write it: each square's column, then its row from the top. */
    public static String letters(Move move, int height) {
        return squares(move).map(square -> letters(square, height)).collect(Collectors.joining());
    }

    public static String letters(Square square, int height) {
        return "" + (char) ('A' + square.file()) + (char) ('A' + height - 1 - square.rank());
    }

    public static Move parseLetters(String text, int height) {
        if (!text.matches("[a-jA-J]{6}")) {
            throw new BadInputException(Text.quote(text) + " is not six letters from A to J");
        }
        String upper = text.toUpperCase(Locale.ROOT);
        IntFunction<Square> square =
                at -> new Square(upper.charAt(at) - 'A', height - 1 - (upper.charAt(at + 1) - 'A'));
        return new Move(square.apply(0), square.apply(2), square.apply(4));
    }

    private static Stream<Square> squares(Move move) {
        return Stream.of(move.from(), move.to(), move.arrow());
    }

    /** As Fairy-Stockfish writes it: {@code d1d7,d7g7}. */
    public static String uci(Move move) {
        return move.from().toString() + move.to() + "," + move.to() + move.arrow();
    }
}

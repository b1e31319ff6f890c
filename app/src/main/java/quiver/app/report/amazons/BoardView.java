package quiver.app.report.amazons;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Move;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Square;

/** A board as lines of text. Colour only repeats what the symbols say. */
public record BoardView(
        Position position, boolean colour, @Nullable Move lastMove) {
    private static final int LIGHT_SQUARE = 180;
    private static final int DARK_SQUARE = 137;
    private static final int LAST_MOVE_SQUARE = 143;

    public List<String> lines() {
        return lines(square -> '.');
    }

    /** Empty squares show their {@code mark}. */
    public List<String> lines(Function<Square, Character> mark) {
        List<String> lines = new ArrayList<>();
        for (int rank = position.height() - 1; rank >= 0; rank--) {
            StringBuilder line =
                    new StringBuilder(rank < 9 ? " " : "").append(rank + 1).append(' ');
            for (int file = 0; file < position.width(); file++) {
                Square square = new Square(file, rank);
                Piece piece = position.at(square);
                line.append(cell(square, piece == Piece.NONE ? mark.apply(square) : piece.symbol()));
            }
            lines.add(line.toString());
        }
        StringBuilder files = new StringBuilder("   ");
        for (int file = 0; file < position.width(); file++) {
            files.append(' ').append((char) ('a' + file)).append(' ');
        }
        lines.add(files.toString());
        return lines;
    }

    private String cell(Square square, char symbol) {
        if (!colour) {
            return " " + symbol + " ";
        }
        boolean touched = lastMove != null
                && List.of(lastMove.from(), lastMove.to(), lastMove.arrow()).contains(square);
        int ground = touched ? LAST_MOVE_SQUARE : (square.file() + square.rank()) % 2 == 0 ? DARK_SQUARE : LIGHT_SQUARE;
        String style = switch (symbol) {
            case 'Q' -> "1;38;5;16;48;5;231";
            case 'q' -> "1;38;5;231;48;5;16";
            case '*' -> "1;38;5;" + (touched ? 226 : 250) + ";48;5;88";
            case 'w' -> "1;38;5;231;48;5;" + ground;
            default -> "38;5;16;48;5;" + ground;
        };
        return "\033[" + style + "m " + symbol + " \033[0m";
    }
}

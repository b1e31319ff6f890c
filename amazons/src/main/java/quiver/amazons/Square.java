package quiver.amazons;

import static quiver.amazons.internal.AmazonsMessages.BOARD;

import quiver.amazons.internal.board.Cells;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** A square from {@code a1}, which is file 0 and rank 0 at the bottom left, to {@code j10}. */
public record Square(int file, int rank) {
    /**
     * A square of the largest board.
     *
     * @throws BadInputException unless both are from 0 to 9
     */
    public Square {
        if (file < 0 || file >= Position.LARGEST_SIDE || rank < 0 || rank >= Position.LARGEST_SIDE) {
            throw BOARD.badInput("square.off", file + 1, rank + 1);
        }
    }

    static Square of(int cell) {
        return new Square(Cells.file(cell), Cells.rank(cell));
    }

    /**
     * Reads a square.
     *
     * @throws BadInputException unless the text is like {@code d7} or {@code D7}
     */
    public static Square parse(String text) {
        int file = text.isEmpty() ? -1 : Character.toLowerCase(text.charAt(0)) - 'a';
        int rank = text.length() == 2 ? text.charAt(1) - '1' : -1;
        boolean tenth = text.length() == 3 && text.endsWith("10");
        if (file < 0 || file >= Position.LARGEST_SIDE || !tenth && (rank < 0 || rank > 8)) {
            throw BOARD.badInput("not.square", Text.quote(text));
        }
        return new Square(file, tenth ? 9 : rank);
    }

    @Override
    public String toString() {
        return String.valueOf((char) ('a' + file)) + (rank + 1);
    }
}

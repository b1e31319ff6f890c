package quiver.amazons.internal.exact;

import java.util.Arrays;
import java.util.List;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;

/** Gives one board for all that differ only by shifts, turns and mirrors. */
public final class Symmetry {
    private final int[] cells = new int[Cells.COUNT];
    private final int[] files = new int[Cells.COUNT];
    private final int[] ranks = new int[Cells.COUNT];
    /** For each square, 0 if it is empty, 2 for the mover's and 4 for the opponent's: its place in {@link #sets}. */
    private final int[] kinds = new int[Cells.COUNT];

    private final long[] sets = new long[6];
    private final Board image = new Board();

    /** Sets {@code out} to the least image of {@code board}. */
    public void fold(Board board, Board out) {
        fold(board, out, false);
    }

    /** Equal for just the boards that have one least image. */
    public List<Long> key(Board board) {
        Board least = new Board();
        fold(board, least);
        long[] words = new long[Board.WORDS];
        least.store(words, 0);
        return Arrays.stream(words).boxed().toList();
    }

    /** The same as {@link #fold}, where an image may also swap the sides. Returns whether the least one does. */
    boolean foldSides(Board board, Board out) {
        return fold(board, out, true);
    }

    private boolean fold(Board board, Board out, boolean maySwap) {
        int count = addSquares(board.emptyLow, board.emptyHigh, 0, 0);
        count = addSquares(board.moverLow, board.moverHigh, 2, count);
        count = addSquares(board.opponentLow, board.opponentHigh, 4, count);
        int right = startAtZero(files, count);
        int top = startAtZero(ranks, count);
        boolean swapped = false;
        // Only images that are at least as wide as high need be tried.
        int first = right >= top ? 0 : 4;
        for (int symmetry = first; symmetry < (right > top ? 4 : 8); symmetry++) {
            draw(symmetry, count, right, top);
            if (symmetry == first || Board.compare(image, out) < 0) {
                out.set(image);
                swapped = false;
            }
            image.pass();
            if (maySwap && Board.compare(image, out) < 0) {
                out.set(image);
                swapped = true;
            }
        }
        return swapped;
    }

    private int addSquares(long low, long high, int kind, int start) {
        int count = Cells.list(low, high, cells);
        for (int i = 0; i < count; i++) {
            files[start + i] = Cells.file(cells[i]);
            ranks[start + i] = Cells.rank(cells[i]);
            kinds[start + i] = kind;
        }
        return start + count;
    }

    /** Shifts the coordinates so that the least is 0, and returns the greatest. */
    private static int startAtZero(int[] coordinates, int count) {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, coordinates[i]);
        }
        int greatest = 0;
        for (int i = 0; i < count; i++) {
            coordinates[i] -= least;
            greatest = Math.max(greatest, coordinates[i]);
        }
        return greatest;
    }

    private void draw(int symmetry, int count, int right, int top) {
        Arrays.fill(sets, 0);
        for (int i = 0; i < count; i++) {
            int x = (symmetry & 1) == 0 ? files[i] : right - files[i];
            int y = (symmetry & 2) == 0 ? ranks[i] : top - ranks[i];
            int cell = symmetry < 4 ? Cells.of(x, y) : Cells.of(y, x);
            sets[kinds[i] + (cell >> 6)] |= 1L << cell;
        }
        image.emptyLow = sets[0];
        image.emptyHigh = sets[1];
        image.moverLow = sets[2];
        image.moverHigh = sets[3];
        image.opponentLow = sets[4];
        image.opponentHigh = sets[5];
    }
}

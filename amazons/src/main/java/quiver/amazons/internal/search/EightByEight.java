package quiver.amazons.internal.search;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;

/** Recognises 8×8 by its open squares. A board does not know its size, and a game may block a whole edge. */
final class EightByEight {
    private EightByEight() {}

    static boolean matches(Board board) {
        int[] open = new int[Cells.COUNT];
        int count = Cells.list(board.openLow(), board.openHigh(), open);
        return spansAboutEight(Arrays.stream(open, 0, count).map(Cells::file))
                && spansAboutEight(Arrays.stream(open, 0, count).map(Cells::rank));
    }

    private static boolean spansAboutEight(IntStream lines) {
        IntSummaryStatistics ends = lines.summaryStatistics();
        int span = ends.getMax() - ends.getMin() + 1;
        return span == 7 || span == 8;
    }
}

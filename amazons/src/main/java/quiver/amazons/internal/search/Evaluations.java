package quiver.amazons.internal.search;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.evaluation.Network;

/** Picks the evaluation for a board. Unless the settings name one, 8×8 has a network of its own. */
final class Evaluations {
    private final Supplier<Evaluator> general;
    private final Supplier<Evaluator> eightByEight;

    Evaluations(Settings settings) {
        general = settings.evaluators();
        eightByEight = settings.isLearned() && settings.network() == null
                ? settings.with(Network.bundledForEightByEight()).evaluators()
                : general;
    }

    Supplier<Evaluator> suiting(Board board) {
        int[] open = new int[Cells.COUNT];
        int count = Cells.list(board.openLow(), board.openHigh(), open);
        return spansAboutEight(Arrays.stream(open, 0, count).map(Cells::file))
                        && spansAboutEight(Arrays.stream(open, 0, count).map(Cells::rank))
                ? eightByEight
                : general;
    }

    /** A board does not know its size, and a game may block a whole edge. */
    private static boolean spansAboutEight(IntStream lines) {
        IntSummaryStatistics ends = lines.summaryStatistics();
        int span = ends.getMax() - ends.getMin() + 1;
        return span == 7 || span == 8;
    }
}

package quiver.amazons.internal.measure;

import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Perft;
import quiver.support.Budget;

/** Perft for each first move. */
public final class DividedPerft {
    private DividedPerft() {}

    /** The counts, in the order of {@link Position#legalMoves}. */
    public static long[] count(Position position, int depth, Budget budget) {
        return Perft.countByMove(Board.of(position.fen()), depth, budget);
    }
}

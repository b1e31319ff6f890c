package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;

/** Eight positions, as the planes of a {@link Kernel}. */
public final class Batch {
    public final long[] empty = Kernel.newPlane();
    public final long[] mover = Kernel.newPlane();
    public final long[] opponent = Kernel.newPlane();

    /** The opponent's amazon that has stepped and has yet to shoot, or {@link Cells#NONE}. */
    public final int[] shooter = new int[LANES];

    /** How many lanes' results are wanted. The other lanes must still hold positions. */
    public int size = LANES;

    public void set(int lane, Board board) {
        set(lane, board, Cells.NONE);
    }

    public void set(int lane, Board board, int shooterCell) {
        empty[lane] = board.emptyLow;
        empty[lane + LANES] = board.emptyHigh;
        mover[lane] = board.moverLow;
        mover[lane + LANES] = board.moverHigh;
        opponent[lane] = board.opponentLow;
        opponent[lane + LANES] = board.opponentHigh;
        shooter[lane] = shooterCell;
    }

    public void fill(Board board) {
        for (int lane = 0; lane < LANES; lane++) {
            set(lane, board);
        }
    }

    public boolean canMove(int lane) {
        long low = mover[lane];
        long high = mover[lane + LANES];
        return (Cells.aroundLow(low, high) & empty[lane] | Cells.aroundHigh(low, high) & empty[lane + LANES]) != 0;
    }

    /** The number of squares that a lane of {@code a} shares with that of {@code b}. */
    static int count(long[] a, long[] b, int lane) {
        return Cells.count(a[lane] & b[lane], a[lane + LANES] & b[lane + LANES]);
    }
}

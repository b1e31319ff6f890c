package quiver.amazons.internal.evaluation;

import quiver.amazons.internal.board.Board;

/** Estimates positions, eight at a time. Each thread needs its own. */
public abstract class Evaluator {
    /** The log-odds of a side that cannot move. No estimate goes as far. */
    public static final float LOST = -1000;

    /** Sets each lane of {@code out} to the log-odds that its mover wins. */
    public final void evaluate(Batch batch, float[] out) {
        estimate(batch, out);
        for (int lane = 0; lane < batch.size; lane++) {
            if (!batch.canMove(lane)) {
                out[lane] = LOST;
            }
        }
    }

    /** One position, for callers that are not in a hurry. */
    public final float evaluate(Board board) {
        Batch batch = new Batch();
        batch.fill(board);
        float[] out = new float[Kernel.LANES];
        evaluate(batch, out);
        return out[0];
    }

    abstract void estimate(Batch batch, float[] out);
}

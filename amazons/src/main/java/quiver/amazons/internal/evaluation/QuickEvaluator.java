package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Batch.count;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

/** A rough order for the solver's moves, from two queen moves a side. Leaving few replies counts most. */
public final class QuickEvaluator extends Evaluator {
    private static final int REPLY_WEIGHT = 3;

    private final Kernel kernel;
    private final long[] moverFirst = Kernel.newPlane();
    private final long[] moverSecond = Kernel.newPlane();
    private final long[] waiterFirst = Kernel.newPlane();
    private final long[] waiterSecond = Kernel.newPlane();

    public QuickEvaluator(Kernel kernel) {
        this.kernel = kernel;
    }

    @Override
    void estimate(Batch batch, float[] out) {
        long[] empty = batch.empty;
        kernel.spreadQueens(batch.mover, empty, moverFirst);
        kernel.spreadQueens(batch.waiter, empty, waiterFirst);
        kernel.spreadQueens(moverFirst, empty, moverSecond);
        kernel.spreadQueens(waiterFirst, empty, waiterSecond);
        for (int lane = 0; lane < LANES; lane++) {
            out[lane] = REPLY_WEIGHT * (count(moverFirst, empty, lane) + count(moverSecond, empty, lane))
                    - count(waiterFirst, empty, lane)
                    - count(waiterSecond, empty, lane);
        }
    }
}

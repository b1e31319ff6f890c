package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Batch.count;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

/** A rough order for the prover's moves, from two queen moves a side. Leaving few replies counts most. */
public final class QuickEvaluator extends Evaluator {
    private static final int REPLY_WEIGHT = 3;

    private final Kernel kernel;
    private final long[] moverFirst = Kernel.newPlane();
    private final long[] moverSecond = Kernel.newPlane();
    private final long[] opponentFirst = Kernel.newPlane();
    private final long[] opponentSecond = Kernel.newPlane();

    public QuickEvaluator(Kernel kernel) {
        this.kernel = kernel;
    }

    @Override
    void estimate(Batch batch, float[] out) {
        long[] empty = batch.empty;
        kernel.spreadQueens(batch.mover, empty, moverFirst);
        kernel.spreadQueens(batch.opponent, empty, opponentFirst);
        kernel.spreadQueens(moverFirst, empty, moverSecond);
        kernel.spreadQueens(opponentFirst, empty, opponentSecond);
        for (int lane = 0; lane < LANES; lane++) {
            out[lane] = REPLY_WEIGHT * (count(moverFirst, empty, lane) + count(moverSecond, empty, lane))
                    - count(opponentFirst, empty, lane)
                    - count(opponentSecond, empty, lane);
        }
    }
}

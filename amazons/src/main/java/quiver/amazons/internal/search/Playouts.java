package quiver.amazons.internal.search;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.evaluation.Kernel;

/** Eight short random games side by side, each ended by the evaluation. */
final class Playouts {
    private final Evaluator evaluator;
    private final RandomGenerator random;
    private final Kernel kernel = Kernel.fastest();
    private final Batch batch = new Batch();
    private final float[] results = new float[LANES];
    private final long[] picked = Kernel.newPlane();
    private final long[] choices = Kernel.newPlane();

    Playouts(Evaluator evaluator, RandomGenerator random) {
        this.evaluator = evaluator;
        this.random = random;
    }

    /** The mean value, on the scale of {@link Odds}, for the side to move. */
    float meanValue(Board board, int moves) {
        batch.fill(board);
        int played = 0;
        // All eight stop when one side is stuck in any of them, which keeps them in step.
        while (played < moves && allCanMove()) {
            playRandomMoves();
            played++;
        }
        evaluator.evaluate(batch, results);
        float sum = 0;
        for (float result : results) {
            sum += Odds.valueOf(result);
        }
        return played % 2 == 0 ? sum / LANES : 1 - sum / LANES;
    }

    private boolean allCanMove() {
        boolean all = true;
        for (int lane = 0; lane < LANES; lane++) {
            all &= batch.canMove(lane);
        }
        return all;
    }

    private void playRandomMoves() {
        long[] empty = batch.empty;
        long[] mover = batch.mover;
        Arrays.fill(picked, 0);
        kernel.spreadKings(empty, mover, choices);
        pickAmong(mover);
        kernel.spreadQueens(picked, empty, choices);
        toggleAmazon();
        pickAmong(empty);
        toggleAmazon();
        kernel.spreadQueens(picked, empty, choices);
        pickAmong(empty);
        for (int i = 0; i < 2 * LANES; i++) {
            empty[i] ^= picked[i];
            long moved = mover[i];
            mover[i] = batch.opponent[i];
            batch.opponent[i] = moved;
        }
    }

    /** Lifts the picked amazons, or puts them down on the picked squares. */
    private void toggleAmazon() {
        for (int i = 0; i < 2 * LANES; i++) {
            batch.mover[i] ^= picked[i];
            batch.empty[i] ^= picked[i];
        }
    }

    /** Picks anew, in each lane, one of the choices in {@code allowed} other than the square picked last. */
    private void pickAmong(long[] allowed) {
        for (int lane = 0; lane < LANES; lane++) {
            long low = choices[lane] & allowed[lane] & ~picked[lane];
            long high = choices[lane + LANES] & allowed[lane + LANES] & ~picked[lane + LANES];
            int cell = Cells.select(low, high, (int) ((random.nextLong() >>> 32) * Cells.count(low, high) >>> 32));
            picked[lane] = Cells.low(cell);
            picked[lane + LANES] = Cells.high(cell);
        }
    }
}

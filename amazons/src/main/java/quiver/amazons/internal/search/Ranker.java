package quiver.amazons.internal.search;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Evaluator;

/** Evaluates steps or arrows, and sorts them. Each thread needs its own, which allocates nothing. */
public final class Ranker {
    /** Steps, or whole moves. */
    final int[] moves = new int[Board.MOST_STEPS];
    /** The log-odds for the side that makes each. */
    final float[] scores = new float[Board.MOST_STEPS];

    private final Evaluator evaluator;
    private final Batch batch = new Batch();
    private final float[] results = new float[LANES];

    public Ranker(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /**
     * Keeps the best {@code most} of the mover's steps, and returns how many there are. Given a {@code step} that has been
     * made on the board, it ranks the whole moves that begin so.
     */
    public int rank(Board board, int step, int most) {
        int count = list(board, step);
        evaluate(board, step, 0, count);
        return keepBest(scores, 0, count, most);
    }

    /** The step or whole move at {@code rank}, from 0 for the best. */
    public int move(int rank) {
        return moves[rank];
    }

    public float score(int rank) {
        return scores[rank];
    }

    int list(Board board, int step) {
        if (step == Moves.NONE) {
            return board.listSteps(moves);
        }
        int count = board.queenMoves(Moves.to(step)).list(moves);
        for (int i = 0; i < count; i++) {
            moves[i] = Moves.withArrow(step, moves[i]);
        }
        return count;
    }

    void evaluate(Board board, int step, int from, int end) {
        for (int first = from; first < end; first += LANES) {
            batch.size = Math.min(LANES, end - first);
            for (int lane = 0; lane < LANES; lane++) {
                int move = moves[Math.min(first + lane, end - 1)];
                if (step == Moves.NONE) {
                    board.step(move);
                    board.pass();
                    batch.set(lane, board, Moves.to(move));
                    board.pass();
                    board.step(move);
                } else {
                    board.shoot(Moves.arrow(move));
                    batch.set(lane, board);
                    board.shoot(Moves.arrow(move));
                }
            }
            evaluator.evaluate(batch, results);
            for (int lane = 0; lane < batch.size; lane++) {
                scores[first + lane] = -results[lane];
            }
        }
    }

    /** Brings the moves with the highest keys in a range to the front, with their keys. Returns how many it kept. */
    int keepBest(float[] keys, int from, int end, int most) {
        int kept = 0;
        for (int i = from; i < end; i++) {
            float key = keys[i];
            int move = moves[i];
            if (kept < most || key > keys[kept - 1]) {
                int at = kept < most ? kept++ : kept - 1;
                for (; at > 0 && keys[at - 1] < key; at--) {
                    keys[at] = keys[at - 1];
                    moves[at] = moves[at - 1];
                }
                keys[at] = key;
                moves[at] = move;
            }
        }
        return kept;
    }
}

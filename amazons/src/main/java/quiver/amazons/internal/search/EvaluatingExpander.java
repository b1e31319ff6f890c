package quiver.amazons.internal.search;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Evaluator;

/** Evaluates every step of a position, or every arrow of a step, and keeps the best in order. */
public final class EvaluatingExpander implements Expander {
    private final Evaluator evaluator;
    private final Batch batch = new Batch();
    private final float[] results = new float[LANES];
    private final int[] candidates = new int[Board.MOST_STEPS];
    private final int[] moves = new int[Board.MOST_STEPS];
    private final float[] scores = new float[Board.MOST_STEPS];
    private int kept;

    public EvaluatingExpander(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    @Override
    public int move(int rank) {
        return moves[rank];
    }

    @Override
    public float score(int rank) {
        return scores[rank];
    }

    @Override
    public int rankSteps(Board board, int most) {
        int count = board.listSteps(candidates);
        kept = 0;
        for (int first = 0; first < count; first += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                int step = candidates[Math.min(first + lane, count - 1)];
                board.step(step);
                board.pass();
                batch.set(lane, board, Moves.to(step));
                board.pass();
                board.step(step);
            }
            keepBest(first, count, most);
        }
        return kept;
    }

    @Override
    public int rankArrows(Board board, int step, int most) {
        int count = board.queenMoves(Moves.to(step)).list(candidates);
        for (int i = 0; i < count; i++) {
            candidates[i] = Moves.withArrow(step, candidates[i]);
        }
        kept = 0;
        for (int first = 0; first < count; first += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                int arrow = Moves.arrow(candidates[Math.min(first + lane, count - 1)]);
                board.shoot(arrow);
                batch.set(lane, board, Cells.NONE);
                board.shoot(arrow);
            }
            keepBest(first, count, most);
        }
        return kept;
    }

    private void keepBest(int first, int count, int most) {
        evaluator.evaluate(batch, results);
        for (int lane = 0; lane < LANES && first + lane < count; lane++) {
            float score = -results[lane];
            if (kept < most || score > scores[kept - 1]) {
                int at = kept < most ? kept++ : kept - 1;
                for (; at > 0 && scores[at - 1] < score; at--) {
                    scores[at] = scores[at - 1];
                    moves[at] = moves[at - 1];
                }
                scores[at] = score;
                moves[at] = candidates[first + lane];
            }
        }
    }
}

package quiver.amazons.internal.exact;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.amazons.internal.evaluation.QuickEvaluator;

/** Scores every move roughly, and on request the best few by the engine's evaluation. */
final class MoveOrder {
    private static final int CAREFUL_FROM_SQUARES = 10;
    private static final int CAREFUL_MOVES = 16;
    private static final int CAREFUL_WEIGHT = 400;
    private static final int QUICK_WEIGHT = 100;
    /** Keeps the moves that were scored twice ahead of the others. */
    private static final int SHORTLISTED = 1 << 24;

    final MoveStack moves = new MoveStack();
    private final Evaluator quick = new QuickEvaluator(Kernel.fastest());
    private final Evaluator careful;
    private final Batch batch = new Batch();
    private final float[] results = new float[LANES];
    private final int[] steps = new int[Board.MOST_STEPS];
    private final int[] arrows = new int[Cells.COUNT];

    MoveOrder(Evaluator careful) {
        this.careful = careful;
    }

    /** All the mover's moves, most promising first. The stack must be empty. */
    int[] all(Board board) {
        list(board);
        refine(board, 0);
        int[] ordered = new int[moves.size()];
        Arrays.setAll(ordered, i -> moves.takeBest(i, ordered.length));
        moves.truncate(0);
        return ordered;
    }

    /** Pushes all the mover's moves, with their rough scores. */
    void list(Board board) {
        int start = moves.size();
        for (int i = board.listSteps(steps) - 1; i >= 0; i--) {
            board.step(steps[i]);
            for (int j = board.queenMoves(Moves.to(steps[i])).list(arrows) - 1; j >= 0; j--) {
                moves.push(Moves.withArrow(steps[i], arrows[j]), 0);
            }
            board.step(steps[i]);
        }
        addScores(board, start, moves.size(), quick, QUICK_WEIGHT, 0);
    }

    /** Scores the best of the moves from {@code start} to the top of the stack again, with more care. */
    void refine(Board board, int start) {
        int end = moves.size();
        int squares = board.emptyCount();
        if (squares >= CAREFUL_FROM_SQUARES) {
            int shortlist = Math.min(end, start + CAREFUL_MOVES * (1 + (squares - CAREFUL_FROM_SQUARES) / 2));
            for (int i = start; i < shortlist; i++) {
                moves.takeBest(i, end);
            }
            addScores(board, start, shortlist, careful, CAREFUL_WEIGHT, SHORTLISTED);
        }
    }

    private void addScores(Board board, int start, int end, Evaluator evaluator, int weight, int bonus) {
        for (int first = start; first < end; first += LANES) {
            int lanes = Math.min(LANES, end - first);
            for (int lane = 0; lane < lanes; lane++) {
                int move = moves.move(first + lane);
                board.play(move);
                batch.set(lane, board);
                board.undo(move);
            }
            evaluator.evaluate(batch, results);
            for (int lane = 0; lane < lanes; lane++) {
                moves.setScore(first + lane, moves.score(first + lane) + bonus - (int) (weight * results[lane]));
            }
        }
    }
}

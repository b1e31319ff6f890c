package quiver.amazons.internal.player;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.search.Ranker;
import quiver.support.Budget;

/**
 * Iterative deepening over the moves that evaluate best; at depth 1 that is the greedy player. A node is a position
 * whose moves were all evaluated.
 */
final class AlphaBeta extends TextbookPlayer {
    private static final int WIDTH = 12;

    private final Ranker ranker;
    private final int deepest;
    private long nodesLeft;

    private record Scored(int move, float score) {}

    AlphaBeta(Evaluator evaluator, int deepest) {
        ranker = new Ranker(evaluator);
        this.deepest = deepest;
    }

    @Override
    int choose(Board board, Budget budget, long nodes, SplittableRandom random) {
        nodesLeft = nodes;
        Scored[] moves = bestMoves(board);
        int best = moves[0].move();
        for (int depth = 2; depth <= Math.min(deepest, board.emptyCount()); depth++) {
            Scored result = search(board, moves, depth, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY, budget);
            if (isOut(budget)) {
                break;
            }
            best = result.move();
        }
        return best;
    }

    private boolean isOut(Budget budget) {
        return nodesLeft <= 0 || budget.isSpent();
    }

    private Scored search(Board board, Scored[] moves, int depth, float alpha, float beta, Budget budget) {
        if (depth == 1) {
            return moves[0];
        }
        Scored best = new Scored(moves[0].move(), Float.NEGATIVE_INFINITY);
        for (int i = 0; i < moves.length && best.score() < beta && !isOut(budget); i++) {
            board.play(moves[i].move());
            float score = board.canMove()
                    ? -search(board, bestMoves(board), depth - 1, -beta, -Math.max(alpha, best.score()), budget)
                            .score()
                    : -Evaluator.LOST;
            board.undo(moves[i].move());
            best = score > best.score() ? new Scored(moves[i].move(), score) : best;
        }
        return best;
    }

    private Scored[] bestMoves(Board board) {
        nodesLeft--;
        int[] steps = new int[Board.MOST_STEPS];
        List<Scored> moves = new ArrayList<>();
        for (int step : Arrays.copyOf(steps, board.listSteps(steps))) {
            board.step(step);
            for (int i = 0, kept = ranker.rank(board, step, WIDTH); i < kept; i++) {
                moves.add(new Scored(ranker.move(i), ranker.score(i)));
            }
            board.step(step);
        }
        moves.sort(Comparator.comparingDouble(scored -> -scored.score()));
        return moves.stream().limit(WIDTH).toArray(Scored[]::new);
    }
}

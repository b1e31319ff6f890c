package quiver.amazons.internal.player;

import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.support.Budget;

/** Random games to the end after each move in turn, with no tree and no evaluation. A node is one game. */
final class FlatMonteCarlo extends TextbookPlayer {
    @Override
    int choose(Board board, Budget budget, long nodes, SplittableRandom random) {
        int[] moves = board.legalMoves();
        // Shuffled, since there may be no time to try them all.
        for (int i = moves.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int move = moves[i];
            moves[i] = moves[other];
            moves[other] = move;
        }
        int[] winsLessLosses = new int[moves.length];
        Board game = new Board();
        for (long played = 0; played < nodes && !budget.isSpent(); played++) {
            int index = (int) (played % moves.length);
            game.set(board).play(moves[index]);
            int result = 1;
            for (; game.canMove(); result = -result) {
                game.play(game.randomMove(random));
            }
            winsLessLosses[index] += result;
        }
        int best = 0;
        for (int i = 1; i < moves.length; i++) {
            best = winsLessLosses[i] > winsLessLosses[best] ? i : best;
        }
        return moves[best];
    }
}

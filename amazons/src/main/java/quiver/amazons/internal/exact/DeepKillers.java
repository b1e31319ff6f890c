package quiver.amazons.internal.exact;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;

/**
 * Lemma: a move wins if, after each reply, counting or one of the {@link Killers} wins. That is the prover's own search for
 * two moves more, without its forecasts or its table, and it is tried on the moves that last won quickly at one depth.
 */
final class DeepKillers {
    private static final int COUNT = 3;

    private final HomeBound homeBound;
    private final Killers[] killers;
    private final Allowance allowance;
    private final int[][] byDepth;
    private final Board afterMove = new Board();
    private final Board afterReply = new Board();
    private final int[] steps = new int[Board.MOST_STEPS];
    private final int[] arrows = new int[Cells.COUNT];

    /** The {@code killers} are by depth, and go two moves deeper than these. */
    DeepKillers(HomeBound homeBound, Killers[] killers, Allowance allowance) {
        this.homeBound = homeBound;
        this.killers = killers;
        byDepth = new int[killers.length - 2][COUNT];
        this.allowance = allowance;
    }

    void clear() {
        Arrays.stream(byDepth).forEach(moves -> Arrays.fill(moves, Moves.NONE));
    }

    /** One that reaches the target on this board, or {@link Moves#NONE}, which proves nothing. */
    int winner(int depth, Board board, int target) {
        int[] moves = byDepth[depth];
        for (int i = 0; i < COUNT && moves[i] != Moves.NONE; i++) {
            int move = moves[i];
            if (board.isLegal(move) && wins(board, move, target, killers[depth + 2])) {
                putFirst(moves, i, move);
                return move;
            }
        }
        return Moves.NONE;
    }

    void add(int depth, int move) {
        putFirst(byDepth[depth], COUNT - 1, move);
    }

    private static void putFirst(int[] moves, int replaced, int move) {
        System.arraycopy(moves, 0, moves, 1, replaced);
        moves[0] = move;
    }

    private boolean wins(Board board, int move, int target, Killers answers) {
        afterMove.set(board).play(move);
        allowance.work += 2 * Allowance.VISIT;
        for (int i = afterMove.listSteps(steps) - 1; i >= 0; i--) {
            afterMove.step(steps[i]);
            for (int j = afterMove.queenMoves(Moves.to(steps[i])).list(arrows) - 1; j >= 0; j--) {
                afterReply.set(afterMove).shoot(arrows[j]);
                if (!isAnswered(target, answers)) {
                    return false;
                }
            }
            afterMove.step(steps[i]);
        }
        // A target above 1 is so many free moves less one for the opponent, who may spend one.
        afterReply.set(afterMove).pass();
        return target <= 1 || isAnswered(target - 1, answers);
    }

    private boolean isAnswered(int target, Killers answers) {
        allowance.work += Allowance.VISIT;
        return homeBound.leads(afterReply, target, true) || answers.winner(afterReply, target) != Moves.NONE;
    }
}

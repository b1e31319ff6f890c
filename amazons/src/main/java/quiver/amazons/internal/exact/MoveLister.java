package quiver.amazons.internal.exact;

import static quiver.amazons.internal.board.Cells.CARRY;
import static quiver.amazons.internal.board.Cells.STRIDE;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.board.Reach;
import quiver.amazons.internal.forecast.MoveTraits;

/** Pushes all of a mover's options: every move on the board, and a free move if the target leaves one. */
final class MoveLister {
    final MoveStack moves = new MoveStack();

    private final MoveTraits traits;
    private final HomeBound homeBound;
    private final Allowance allowance;
    private final int[] steps = new int[Board.MOST_STEPS];
    private final int[] arrows = new int[Cells.COUNT];
    private final Reach open = new Reach();
    private final Reach rest = new Reach();
    private final Reach replies = new Reach();

    MoveLister(MoveTraits traits, HomeBound homeBound, Allowance allowance) {
        this.traits = traits;
        this.homeBound = homeBound;
        this.allowance = allowance;
    }

    /** In no order. */
    void list(Board board, int target) {
        for (int i = board.listSteps(steps) - 1; i >= 0; i--) {
            board.step(steps[i]);
            for (int j = board.queenMoves(Moves.to(steps[i])).list(arrows) - 1; j >= 0; j--) {
                moves.push(Moves.withArrow(steps[i], arrows[j]), 0);
            }
            board.step(steps[i]);
            allowance.work++;
        }
        if (target <= 0) {
            moves.push(Moves.FREE, 0);
        }
    }

    /**
     * With rough scores, for the board that was last forecast. If a move wins by the {@link HomeBound}, it is returned at
     * once, and the list is left unfinished; else the result is {@link Moves#NONE}.
     */
    int scan(Board board, int target) {
        int start = moves.size();
        int winner = Moves.NONE;
        for (int i = board.listSteps(steps) - 1; i >= 0 && winner == Moves.NONE; i--) {
            board.step(steps[i]);
            winner = scanArrows(board, steps[i], Cells.NONE, target);
            board.step(steps[i]);
            allowance.work++;
        }
        if (target <= 0) {
            moves.push(Moves.FREE, traits.ofFreeMove());
        }
        allowance.work += (moves.size() - start) / Allowance.MOVES_A_UNIT;
        return winner;
    }

    /** The places of the weights that make up one move's rough score, for training. */
    int[] traitsOf(Board board, int target, int move) {
        if (move == Moves.FREE) {
            traits.ofFreeMove();
            return Arrays.copyOf(traits.last, 1);
        }
        int size = moves.size();
        board.step(move);
        scanArrows(board, Moves.stepOf(move), Moves.arrow(move), target);
        board.step(move);
        moves.truncate(size);
        return traits.last.clone();
    }

    /** Scans every arrow after a step, unless {@code only} names one. */
    private int scanArrows(Board board, int step, int only, int target) {
        int count = board.queenMoves(Moves.to(step)).list(arrows);
        replies.spreadQueens(board.opponentLow, board.opponentHigh, board.emptyLow, board.emptyHigh);
        open.flood(replies.low, replies.high, board.emptyLow, board.emptyHigh);
        int amazons = Cells.count(board.opponentLow, board.opponentHigh);
        int stepScore = traits.ofStep(step, count, replies.count() - amazons);
        int squares = open.count() - amazons;
        // The bound needs a home of at least the open squares and the lead, less a raid's gain.
        int room = board.emptyCount() - target + HomeBound.RAID_GAIN;
        long gapsLow = Cells.gaps(open.low, open.low << STRIDE, open.low >>> STRIDE | open.high << CARRY);
        long gapsHigh = Cells.gaps(open.high, open.high << STRIDE | open.low >>> CARRY, open.high >>> STRIDE);
        if (only != Cells.NONE) {
            arrows[0] = only;
            count = 1;
        }
        for (int j = 0; j < count; j++) {
            int move = Moves.withArrow(step, arrows[j]);
            long low = Cells.low(arrows[j]);
            long high = Cells.high(arrows[j]);
            int left = squares - Cells.count(open.low & low, open.high & high);
            if ((gapsLow & low | gapsHigh & high) != 0) {
                left = rest.flood(board.opponentLow, board.opponentHigh, open.low ^ low, open.high ^ high)
                                .count()
                        - amazons;
            }
            int slack = room - 2 * left;
            if ((slack >= 0 || left + target <= 1) && winsAfterShot(board, low, high, target)) {
                return move;
            }
            moves.push(
                    move, stepScore + traits.ofArrow(move, slack, Cells.count(replies.low & low, replies.high & high)));
        }
        return Moves.NONE;
    }

    private boolean winsAfterShot(Board board, long low, long high, int target) {
        board.emptyLow ^= low;
        board.emptyHigh ^= high;
        boolean wins = homeBound.leads(board, target - 1, false);
        board.emptyLow ^= low;
        board.emptyHigh ^= high;
        return wins;
    }
}

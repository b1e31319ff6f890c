package quiver.amazons.internal.exact;

import static quiver.amazons.internal.AmazonsMessages.ENGINE;

import java.util.List;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.board.Reach;
import quiver.support.Budget;

/** Narrows one position's margin, a little at a time: first who wins, then by how much. */
public final class Endgame {
    private static final int FILLING_NODES = 1000;
    private static final int MOST_SHARED_SQUARES = 50;

    private final ProverPool provers;
    private final Board board;
    private final List<Board> rooms;
    private int least;
    private int most;
    private int move = Moves.NONE;
    private int stride = 1;

    public Endgame(ProverPool provers, Board board) {
        this.provers = provers;
        this.board = board;
        rooms = Rooms.of(board);
        most = board.canMove() ? board.emptyCount() : 0;
        least = -board.emptyCount();
    }

    /** Whether only filling is left. */
    public boolean isSealed() {
        return rooms.stream().noneMatch(Rooms::isContested);
    }

    /** The empty squares that both sides can reach without an amazon making way. */
    public int sharedSquares() {
        Reach ours = new Reach().flood(board.moverLow, board.moverHigh, board.emptyLow, board.emptyHigh);
        Reach theirs = new Reach().flood(board.opponentLow, board.opponentHigh, board.emptyLow, board.emptyHigh);
        return Cells.count(ours.low & theirs.low, ours.high & theirs.high);
    }

    /** See {@link ProverPool#forecastWork}. */
    public float forecastWork() {
        return provers.forecastWork(board);
    }

    /** Refuses a position that is too open for any proof. */
    public void requireWithinReach() {
        if (!isSealed() && sharedSquares() > MOST_SHARED_SQUARES) {
            throw ENGINE.pastLimit("proof.limit", sharedSquares(), MOST_SHARED_SQUARES);
        }
    }

    public boolean isDecided() {
        return margin().isDecided();
    }

    public Range margin() {
        return new Range(least, most);
    }

    /** Works until the margin is exact, or the budget or the provers' nodes are spent. */
    public void narrow(Budget budget) {
        narrow(budget, false);
    }

    /** Works only until the winner is known. */
    public void decide(Budget budget) {
        narrow(budget, true);
    }

    /** Takes what was proved of a target, with the move that reaches it. */
    public void take(int target, Answer answer, int reachingMove) {
        if (answer == Answer.YES) {
            least = target;
            move = reachingMove;
        } else if (answer == Answer.NO) {
            most = target - 1;
        }
    }

    /** The move that the proof calls for: a winning one, or one that loses by least; else {@link Moves#NONE}. */
    public int provedMove() {
        return least > 0 || least == most || isSealed() ? move : Moves.NONE;
    }

    /** If {@code planned} is a move in a territory, one there that wastes no square; else {@code planned}. */
    public int withoutWaste(int planned, Budget budget) {
        Board room = Rooms.territoryAt(rooms, Moves.from(planned)).orElse(null);
        if (room == null) {
            return planned;
        }
        Range length = provers.territories.fill(room, budget, FILLING_NODES);
        int filling = provers.territories.firstMove(room, length.least());
        // A proved move may rest on a longer filling than the one found here.
        return filling == Moves.NONE || planned == provedMove() && !length.isExact() ? planned : filling;
    }

    private void narrow(Budget budget, boolean winnerOnly) {
        if (isSealed()) {
            count(budget, winnerOnly);
            return;
        }
        boolean learned = true;
        while (learned && least < most && !(winnerOnly && isDecided())) {
            int target = !isDecided()
                    ? 1
                    : least > 0 ? Math.min(most, least + stride) : Math.max(least + 1, most + 1 - stride);
            boolean outwards = least > 0;
            ProofAttempt attempt = provers.reach(board, target, budget);
            learned = attempt.answer() != Answer.OPEN;
            take(target, attempt.answer(), attempt.move());
            stride = learned && outwards == (attempt.answer() == Answer.YES) ? stride + 1 : 1;
        }
    }

    /** Gives every territory a short try, and then more and more, until the sum is as precise as asked. */
    private void count(Budget budget, boolean winnerOnly) {
        for (long nodes = FILLING_NODES; ; nodes *= 2) {
            Range sum = new Range(0, 0);
            move = Moves.NONE;
            for (Board room : rooms) {
                Range length = provers.territories.worth(room, budget, nodes);
                sum = sum.plus(length);
                if (room.canMove() && move == Moves.NONE) {
                    move = provers.territories.firstMove(room, length.least());
                }
            }
            least = sum.least();
            most = sum.most();
            if (sum.isExact() || winnerOnly && isDecided() || nodes > provers.nodesLeft() / 2 || budget.isSpent()) {
                return;
            }
        }
    }
}

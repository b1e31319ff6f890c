package quiver.amazons.internal.exact;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;

/** The moves that last won by the {@link HomeBound} at one depth. A move that refutes one reply refutes most others. */
final class Killers {
    private static final int COUNT = 10;

    private final HomeBound homeBound;
    private final Board next = new Board();
    private final int[] moves = new int[COUNT];
    /** For each move, the two halves of the squares that must be empty for it. */
    private final long[] paths = new long[2 * COUNT];

    Killers(HomeBound homeBound) {
        this.homeBound = homeBound;
    }

    void clear() {
        Arrays.fill(moves, Moves.NONE);
    }

    /** One that reaches the target on this board, or {@link Moves#NONE}, which proves nothing. */
    int winner(Board board, int target) {
        for (int i = 0; i < COUNT && moves[i] != Moves.NONE; i++) {
            int move = moves[i];
            if ((paths[2 * i] & ~board.emptyLow | paths[2 * i + 1] & ~board.emptyHigh) == 0
                    && Cells.contains(board.moverLow, board.moverHigh, Moves.from(move))) {
                next.set(board).play(move);
                next.pass();
                if (homeBound.leads(next, target - 1, false)) {
                    putFirst(i, move, paths[2 * i], paths[2 * i + 1]);
                    return move;
                }
            }
        }
        return Moves.NONE;
    }

    void add(int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int arrow = Moves.arrow(move);
        long low = Cells.pathLow(from, to) | Cells.pathLow(to, arrow);
        long high = Cells.pathHigh(from, to) | Cells.pathHigh(to, arrow);
        putFirst(COUNT - 1, move, low & ~Cells.low(from), high & ~Cells.high(from));
    }

    private void putFirst(int replaced, int move, long low, long high) {
        for (int i = replaced; i > 0; i--) {
            moves[i] = moves[i - 1];
            paths[2 * i] = paths[2 * i - 2];
            paths[2 * i + 1] = paths[2 * i - 1];
        }
        moves[0] = move;
        paths[0] = low;
        paths[1] = high;
    }
}

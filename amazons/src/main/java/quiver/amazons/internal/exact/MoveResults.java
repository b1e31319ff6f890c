package quiver.amazons.internal.exact;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quiver.amazons.internal.board.Board;
import quiver.support.Budget;

/** Proves of single moves in one position whether they win. Mirrored moves share a proof. */
public final class MoveResults {
    private static final long FIRST_NODES = 2000;

    private final ProverPool provers;
    private final Board board;
    private final Symmetry symmetry = new Symmetry();
    private final Map<List<Long>, Answer> byImage = new HashMap<>();

    public MoveResults(ProverPool provers, Board board) {
        this.provers = provers;
        this.board = board;
    }

    /** What is known so far. */
    public Answer wins(int move) {
        return byImage.getOrDefault(symmetry.key(board.after(move)), Answer.OPEN);
    }

    /** Takes a result that was proved elsewhere. */
    public void take(int move, boolean wins) {
        byImage.put(symmetry.key(board.after(move)), wins ? Answer.YES : Answer.NO);
    }

    /** Gives an open move about so many nodes. Returns whether that settled it. */
    public boolean attempt(int move, long nodes, Budget budget) {
        if (wins(move) != Answer.OPEN) {
            return false;
        }
        Endgame after = new Endgame(provers, board.after(move));
        provers.allowNodes(nodes);
        after.decide(budget);
        if (after.isDecided()) {
            take(move, after.margin().most() <= 0);
        }
        return after.isDecided();
    }

    /** Tries every move in ever longer rounds, so that the easy ones come first, until all are settled or the budget ends. */
    public void settleAll(Runnable onSettled, Budget budget) {
        Map<List<Long>, Integer> distinct = new HashMap<>();
        Arrays.stream(board.legalMoves()).forEach(move -> distinct.putIfAbsent(symmetry.key(board.after(move)), move));
        for (long nodes = FIRST_NODES; byImage.size() < distinct.size() && !budget.isSpent(); nodes *= 4) {
            for (int move : distinct.values()) {
                if (!budget.isSpent() && attempt(move, nodes, budget)) {
                    budget.progress().report("moves proved", byImage.size(), distinct.size());
                    onSettled.run();
                }
            }
        }
    }
}

package quiver.app.report.impartial;

import java.util.Iterator;
import java.util.Optional;
import java.util.random.RandomGenerator;
import quiver.support.Budget;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.Winner;

/** The computer's choice of a move in an impartial game. */
public final class Opponent {
    private static final int MOST_MOVES_DRAWN_FROM = 100_000;

    /** {@code move} wins, or else draws; it is empty where every move loses. */
    public record Advice(Verdict verdict, Optional<Move> move) {}

    private Opponent() {}

    public static Advice advise(Position position, Budget budget) {
        Solver solver = new Solver(budget);
        Verdict verdict = solver.solve(position, 1);
        if (verdict.winner() == Winner.DRAW) {
            for (Move move : position.moves()) {
                budget.check();
                if (solver.winner(move.result()) == Winner.DRAW) {
                    return new Advice(verdict, Optional.of(move));
                }
            }
        }
        return new Advice(verdict, verdict.moves().stream().findFirst());
    }

    /** The position must have a move. They are counted and not kept, since each may be large. */
    public static Move anyMove(Position position, RandomGenerator random, Budget budget) {
        int count = 0;
        for (Iterator<Move> moves = position.moves().iterator();
                count < MOST_MOVES_DRAWN_FROM && moves.hasNext();
                moves.next()) {
            if (++count > 1 && budget.isSpent()) {
                break;
            }
        }
        Iterator<Move> moves = position.moves().iterator();
        for (int skipped = random.nextInt(count); skipped > 0; skipped--) {
            moves.next();
        }
        return moves.next();
    }
}

package quiver.theory.impartial.internal.play;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.time.Duration;
import java.util.Iterator;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.Winner;

/** The computer's choice of a move in an impartial game. */
public final class Opponent {
    private static final int MOST_MOVES_DRAWN_FROM = 100_000;
    public static final Duration THINKING_TIME = Duration.ofSeconds(20);
    private static final Duration TIME_FOR_ANY_MOVE = Duration.ofMillis(200);

    /** A move to play. If the position was {@code tooHard} to solve, there is no {@code winner}, and it is a guess. */
    public record Decision(Move move, @Nullable Winner winner, Optional<Message> tooHard) {}

    /** {@code move} wins, or else draws; it is empty where every move loses. */
    public record Advice(Verdict verdict, Optional<Move> move) {}

    private Opponent() {}

    /** The best move, or any where all lose or the position is too hard, since a game should go on all the same. */
    public static Decision decide(Position position, RandomGenerator random, Budget budget) {
        requireMove(position);
        try {
            Advice advice = advise(position, budget);
            Move move = advice.move().orElseGet(() -> anyMove(position, random, budget));
            return new Decision(move, advice.verdict().winner(), Optional.empty());
        } catch (LimitException tooHard) {
            budget.check();
            return new Decision(anyMove(position, random, budget), null, Optional.of(tooHard.reason()));
        }
    }

    public static void requireMove(Position position) {
        if (!position.moves().iterator().hasNext()) {
            throw POSITIONS.badInput("game.over");
        }
    }

    public static Advice advise(Position position, Budget whole) {
        Budget budget = whole.withTime(THINKING_TIME);
        Solver solver = new Solver(budget);
        Verdict verdict = solver.solve(position, 1);
        return new Advice(
                verdict,
                verdict.winner() == Winner.DRAW
                        ? Optional.of(drawingMove(position, solver, budget))
                        : verdict.moves().stream().findFirst());
    }

    /** The first move that keeps a draw. A drawn position always has one. */
    public static Move drawingMove(Position drawn, Solver solver, Budget budget) {
        for (Move move : drawn.moves()) {
            budget.check();
            if (solver.winner(move.result()) == Winner.DRAW) {
                return move;
            }
        }
        throw new IllegalStateException("no move keeps the draw");
    }

    /** The position must have a move. They are counted and not kept, since each may be large. */
    public static Move anyMove(Position position, RandomGenerator random, Budget whole) {
        Budget budget = whole.withTime(TIME_FOR_ANY_MOVE);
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

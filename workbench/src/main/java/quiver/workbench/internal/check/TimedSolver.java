package quiver.workbench.internal.check;

import static quiver.workbench.internal.check.Check.CHECKS;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.Winner;

/** Asks the solver short questions, and takes silence for an answer where a position is out of its reach. */
final class TimedSolver {
    private static final Duration PATIENCE = Duration.ofMillis(800);
    private static final int MOVES_FOLLOWED = 3;

    private final Budget budget;
    private final Solver solver;
    private long deadline;

    TimedSolver(Budget budget) {
        this.budget = budget;
        this.solver = new Solver(budget.withCancellation(() -> System.nanoTime() - deadline > 0));
    }

    Optional<Winner> winner(Position position) {
        return ask(() -> solver.winner(position));
    }

    /** A winning move if there is one, and the solver's argument. */
    Optional<List<Message>> reason(Position position) {
        return ask(() -> solver.solve(position, 1)).map(verdict -> {
            List<Message> lines = new ArrayList<>(verdict.reason());
            verdict.moves()
                    .forEach(move -> lines.add(0, CHECKS.say("winning.move", move.description(), move.result())));
            return lines;
        });
    }

    /** The numbers of some lost positions one move away, and of each with one number raised by 1. */
    List<long[]> lossesNear(Position position) {
        List<long[]> near = new ArrayList<>();
        Optional<Verdict> verdict = ask(() -> solver.solve(position, MOVES_FOLLOWED));
        for (Move move : verdict.map(Verdict::moves).orElse(List.of())) {
            String words = wordsOf(move.result().terms().get(0));
            if (words.matches("[0-9 ]+")) {
                Stream<BigInteger> exact = Stream.of(words.split(" ")).map(BigInteger::new);
                long[] numbers = exact.mapToLong(BigInteger::longValue).toArray();
                near.add(numbers.clone());
                numbers[near.size() / 2 % numbers.length]++;
                near.add(numbers);
            }
        }
        return near;
    }

    private static <P> String wordsOf(Term<P> term) {
        return String.join(" ", term.parts().stream().map(term.rules()::format).toList());
    }

    private <T> Optional<T> ask(Supplier<T> question) {
        deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            return Optional.of(question.get());
        } catch (LimitException outOfReach) {
            budget.check();
            return Optional.empty();
        }
    }
}

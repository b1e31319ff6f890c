package quiver.workbench.internal.check;

import static quiver.workbench.internal.check.Check.CHECKS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Winner;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;

/** A game's positions, one a line, with the solver's answers. It tests as far as the solver reaches. */
class SolverOracle extends Oracle {
    /** The solver may spend this long on one list of cases. */
    private static final long ALLOWED_NANOS = 3_000_000_000L;

    private static final int MOST_OUT_OF_REACH = 2;

    private final Function<long[], Position> positions;

    private final Map<Case, Boolean> firstWins = new HashMap<>();
    /** From each length of list on, the largest number that the solver is still asked about. */
    private final TreeMap<Integer, Long> reach = new TreeMap<>();

    private final Predicate<long[]> requirements;
    private long nanosOnNeighbours;

    SolverOracle(
            List<Field> fields, Function<long[], Position> positions, Predicate<long[]> requirements, Budget budget) {
        super(fields, budget);
        this.positions = positions;
        this.requirements = requirements;
    }

    @Override
    final String input(List<Case> cases) {
        return cases.stream().map(each -> Case.spaced(each.numbers()) + "\n").collect(Collectors.joining());
    }

    @Override
    final List<String> answers(List<Case> cases) {
        return cases.stream()
                .map(each -> Objects.requireNonNull(firstWins.get(each)) ? "First" : "Second")
                .toList();
    }

    @Override
    final boolean isSameAnswer(String expected, String actual) {
        return expected.equalsIgnoreCase(actual);
    }

    /** Leaves out positions on which the rules fail or play is drawn, unless that leaves none at all. */
    @Override
    final List<Case> answerable(List<Case> cases) {

        BadInputException firstError = null;
        long start = System.nanoTime();
        int outOfReach = 0;
        for (Case each : Case.sortedBy(cases, SolverOracle::effort, Double::compare)) {
            try {
                boolean isDue = !firstWins.containsKey(each) && System.nanoTime() - start < ALLOWED_NANOS;
                if (isDue && each.largest() <= reachAt(each.length()) && requirements.test(each.numbers())) {
                    Optional<Winner> winner = winner(each.numbers());
                    winner.filter(who -> who != Winner.DRAW).ifPresent(who -> firstWins.put(each, who == Winner.FIRST));
                    if (winner.isEmpty() && usesSolver() && ++outOfReach >= MOST_OUT_OF_REACH) {
                        reach.put(each.length(), each.largest() - 1);
                    }
                }
            } catch (BadInputException e) {
                firstError = firstError == null ? e : firstError;
            }
        }
        if (firstWins.size() <= 1 && firstError != null) {
            throw firstError;
        }
        return cases.stream().filter(firstWins::containsKey).toList();
    }

    /** A guess at the solver's work. Short lists go first, so that long ones cannot use up their time. */
    private static double effort(Case single) {
        return (single.largest() + 1.0) * single.length() * single.length();
    }

    @Override
    List<long[]> neighbours(Case start) {
        long before = System.nanoTime();
        List<long[]> near =
                nanosOnNeighbours > ALLOWED_NANOS ? List.of() : solver.lossesNear(positions.apply(start.numbers()));
        nanosOnNeighbours += System.nanoTime() - before;
        return near;
    }

    @Override
    List<Message> reason(Case single) {
        return solver.reason(positions.apply(single.numbers())).orElseGet(() -> reasonWithoutSolver(single));
    }

    List<Message> reasonWithoutSolver(Case single) {
        return List.of(CHECKS.say("no.time"));
    }

    @Override
    long prepareLargeCases() {
        return Math.min(reachAt(1), super.prepareLargeCases());
    }

    final void forgetReach() {
        reach.clear();
    }

    private long reachAt(int length) {
        return reach.headMap(length, true).values().stream().reduce(Long.MAX_VALUE, Math::min);
    }

    @Override
    final boolean isValid(Case single) {
        try {
            return requirements.test(single.numbers());
        } catch (BadInputException unanswerable) {
            return false;
        }
    }

    @Override
    final boolean countsLengths() {
        return fields.get(fields.size() - 1).isList();
    }

    boolean usesSolver() {
        return true;
    }

    Optional<Winner> winner(long[] numbers) {
        return solver.winner(positions.apply(numbers));
    }
}

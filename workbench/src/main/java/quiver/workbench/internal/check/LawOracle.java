package quiver.workbench.internal.check;

import static quiver.workbench.internal.check.Check.CHECKS;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.Winner;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.guess.table.SampleTable;
import quiver.workbench.internal.guess.table.TableBuilder;
import quiver.workbench.internal.law.EdgeCases;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.law.LawEvaluator;
import quiver.workbench.internal.rules.GameVariant;

/** For a user's rules, which have no theorem: large cases are answered by the table, and past it by the guessed law. */
final class LawOracle extends SolverOracle {
    private final GameVariant variant;

    private final EdgeCases edges = new EdgeCases(1);
    private @Nullable SampleTable table;
    private @Nullable Beyond beyond;

    private record Beyond(Finding finding, LawEvaluator evaluator, Formula formula) {}

    LawOracle(List<Field> fields, GameVariant variant, Budget budget) {
        super(fields, variant::position, variant::admits, budget);
        this.variant = variant;
    }

    @Override
    long prepareLargeCases() {
        Guess guess;
        try {
            guess = Guess.of(variant, Long.MAX_VALUE, Guess.USUAL_TIME, budget);
        } catch (TableBuilder.Cycles noTable) {
            return super.prepareLargeCases();
        }
        forgetReach();
        table = guess.table();
        beyond = guess.quickest()
                .map(found ->
                        new Beyond(found, found.law().evaluator(), found.law().formula()))
                .orElse(null);
        long tabulated = guess.table().largestNumber();
        return Math.min(super.prepareLargeCases(), beyond == null ? tabulated : Law.LARGEST_INPUT);
    }

    @Override
    boolean usesSolver() {
        return table == null;
    }

    @Override
    Optional<Winner> winner(long[] numbers) {
        SampleTable known = table;
        if (known == null) {
            return super.winner(numbers);
        }
        long value = known.at(numbers);
        boolean isInDomain = IntStream.range(0, numbers.length).allMatch(i -> numbers[i] >= known.low(i));
        if (value == SampleTable.ABSENT && beyond != null && isInDomain) {
            value = beyond.formula().atOr(numbers, SampleTable.ABSENT);
        }
        return value < 0 ? Optional.empty() : Optional.of(value == 0 ? Winner.SECOND : Winner.FIRST);
    }

    @Override
    List<long[]> neighbours(Case start) {
        if (beyond != null) {
            return edges.boundaries(beyond.finding().law(), beyond.evaluator(), start.numbers());
        }
        long[] loss = start.numbers();
        while (table != null && table.at(loss) > 0) {
            loss[0]--;
        }
        return List.of(loss);
    }

    @Override
    List<Message> reasonWithoutSolver(Case single) {
        if (beyond == null || table == null || table.at(single.numbers()) != SampleTable.ABSENT) {
            return List.of(CHECKS.say("by.table"));
        }
        Message law = CHECKS.say("by.law", beyond.finding().inOneLine());
        return Stream.concat(Stream.of(law), caveat().stream()).toList();
    }

    @Override
    Optional<Message> caveat() {
        return beyond == null || beyond.finding().isProved()
                ? Optional.empty()
                : Optional.of(CHECKS.say("not.proved", beyond.finding().checked()));
    }
}

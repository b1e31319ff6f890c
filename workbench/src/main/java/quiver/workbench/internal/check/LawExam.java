package quiver.workbench.internal.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.theory.impartial.Winner;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.guess.Samples;
import quiver.workbench.internal.guess.Subject;
import quiver.workbench.internal.guess.Survey;
import quiver.workbench.internal.law.EdgeCases;
import quiver.workbench.internal.law.Evaluator;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.text.CheckWording;

/** For a user's rules, which have no theorem: large cases are answered by the table, and past it by the guessed law. */
final class LawExam extends GameExam {
    private final Subject subject;
    private final Budget budget;
    private final EdgeCases edges = new EdgeCases(1);
    private @Nullable Samples table;
    private @Nullable Beyond beyond;

    private record Beyond(Finding finding, Evaluator evaluator, Formula formula) {}

    LawExam(List<Field> fields, Subject subject, Budget budget) {
        super(fields, subject::position, subject::admits, budget);
        this.subject = subject;
        this.budget = budget;
    }

    @Override
    long prepareLargeCases() {
        Guess guess;
        try {
            guess = Guess.of(subject, Long.MAX_VALUE, Guess.USUAL_TIME, budget);
        } catch (Survey.Cycles noTable) {
            return super.prepareLargeCases();
        }
        forgetReach();
        table = guess.table();
        beyond = guess.quickest()
                .map(found ->
                        new Beyond(found, found.law().evaluator(), found.law().formula()))
                .orElse(null);
        long tabulated = IntStream.range(0, subject.variables().size())
                .mapToLong(guess.table()::high)
                .max()
                .orElseThrow();
        return Math.min(super.prepareLargeCases(), beyond == null ? tabulated : Law.LARGEST_INPUT);
    }

    @Override
    boolean usesSolver() {
        return table == null;
    }

    @Override
    Optional<Winner> winner(long[] numbers) {
        Samples known = table;
        if (known == null) {
            return super.winner(numbers);
        }
        long value = known.at(numbers);
        if (value == Samples.ABSENT
                && beyond != null
                && IntStream.range(0, numbers.length).allMatch(i -> numbers[i] >= known.low(i))) {
            value = beyond.formula().atOr(numbers, Samples.ABSENT);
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
    String reason(Case single, Locale locale) {
        Beyond law = beyond;
        if (law == null || table == null || table.at(single.numbers()) != Samples.ABSENT) {
            return solversReason(single, locale)
                    .orElse(CheckWording.BY_TABLE.with().in(locale));
        }
        return solversReason(single, locale)
                .orElseGet(() -> CheckWording.BY_LAW
                                .with(String.join("; ", law.finding().lines(locale)))
                                .in(locale) + "\n" + caveat(locale));
    }

    @Override
    String caveat(Locale locale) {
        return beyond == null || beyond.finding().isProved()
                ? ""
                : CheckWording.NOT_PROVED
                        .with(Finding.rangeOf(beyond.finding().checked(), locale))
                        .in(locale);
    }
}

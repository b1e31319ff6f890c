package quiver.workbench.internal.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.BuiltIn;
import quiver.workbench.internal.guess.Subject;
import quiver.workbench.internal.judge.JudgeFormat;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.text.CheckWording;

/** Runs a user's program on the smallest cases, then on special and large ones, and shrinks the first failure. */
public final class Check {
    private static final int SMALL_CASES = 2000;
    private static final int LARGE_CASES = 1600;
    private static final int CASES_A_RUN = 600;

    /** A run is cut short at about this many numbers, so that a fair program is well within its time. */
    private static final int NUMBERS_A_RUN = 10_000;

    private static final int USUAL_LIST = 6;

    private final Exam exam;
    private final Budget budget;

    /** Bounds on the numbers of a case. {@code heaps} is the longest list of them on a line, or 0 for the usual. */
    public record Limits(long least, long most, int heaps) {
        Field field(int fewest, int usualMost) {
            return new Field(fewest, Math.max(fewest, heaps > 0 ? heaps : usualMost), least, most);
        }
    }

    /** {@code cases} agreed before the end or the counterexample. {@code caveat} is empty if all answers were certain. */
    public record Result(int cases, long largestNumber, String caveat, Optional<Counterexample> counterexample) {}

    private Check(Exam exam, Budget budget) {
        this.exam = exam;
        this.budget = budget;
    }

    public static Check of(JudgeFormat format, Limits limits, Budget budget) {
        return new Check(new JudgeExam(format, limits.least(), limits.most(), budget), budget);
    }

    /** A game whose positions are a few numbers. */
    public static Check of(Subject subject, Limits limits, Budget budget) {
        if (subject.rules() instanceof BuiltIn<?> builtIn && builtIn.listsParts()) {
            int usual = builtIn.name().equals("nim") ? USUAL_LIST : 1;
            return ofWords(subject.name(), builtIn, subject.isMisere(), List.of(limits.field(1, usual)), budget);
        }
        List<Field> fields =
                Collections.nCopies(subject.variables().size(), Field.number(limits.least(), limits.most()));
        return new Check(
                subject.rules() instanceof BuiltIn
                        ? new GameExam(fields, subject::position, budget)
                        : new LawExam(fields, subject, budget),
                budget);
    }

    /** A game whose positions are a list of numbers. */
    public static Check ofLists(String name, Ruleset<?> rules, boolean misere, Limits limits, Budget budget) {
        int scalars = rules instanceof RuleGame file ? file.inputLength() - 1 : 0;
        List<Field> fields = new ArrayList<>(Collections.nCopies(scalars, Field.number(limits.least(), limits.most())));
        fields.add(limits.field(1, USUAL_LIST));
        try {
            rules.parse(Words.of(new long[scalars + 1]));
        } catch (BadInputException e) {
            if (!(rules instanceof RuleGame)) {
                throw new BadInputException(
                        "check needs positions that are numbers, and those of " + Text.quote(name)
                                + " are not; a judge format such as luogu-p2594 or hdu-1524 may serve",
                        e);
            }
        }
        return ofWords(name, rules, misere, fields, budget);
    }

    private static Check ofWords(String name, Ruleset<?> rules, boolean misere, List<Field> fields, Budget budget) {
        return new Check(
                new GameExam(
                        fields,
                        numbers -> {
                            Position position = Position.parse(name, rules, Words.of(numbers));
                            return misere ? position.misere() : position;
                        },
                        budget),
                budget);
    }

    /** {@code timeLimit} is for each run of the command. */
    public Result against(String command, Duration timeLimit, Locale locale) {
        Candidate program = new Candidate(command, timeLimit, exam);
        Cases cases = new Cases(exam);
        List<Case> small = cases.smallest(SMALL_CASES);
        if (small.isEmpty()) {
            throw new BadInputException("no position within these bounds is valid, decided and small enough to solve");
        }
        List<Case> agreed = new ArrayList<>();
        // One case alone comes first, so that a program that cannot work at all costs a single run.
        Optional<Failure> failure =
                program.run(small.subList(0, 1)).or(() -> runAll(program, small, SMALL_CASES, agreed));
        boolean isSmall = failure.isPresent();
        failure = failure.or(
                () -> runAll(program, cases.large(LARGE_CASES, exam.prepareLargeCases()), CASES_A_RUN, agreed));
        Optional<Counterexample> counterexample =
                failure.map(found -> describe(new Shrinker(program, cases, budget).shrink(found, isSmall), locale));
        return new Result(
                (int) agreed.stream().distinct().count(),
                agreed.stream().mapToLong(Case::largest).max().orElse(0),
                exam.caveat(locale),
                counterexample);
    }

    private Optional<Failure> runAll(Candidate program, List<Case> cases, int casesARun, List<Case> agreed) {
        for (int from = 0, to = 0; from < cases.size(); from = to) {
            for (int numbers = 0; to < cases.size() && to - from < casesARun && numbers < NUMBERS_A_RUN; to++) {
                numbers += cases.get(to).numbers().length;
            }
            budget.check();
            budget.progress().report("cases", agreed.size(), 0);
            Optional<Failure> failure = program.run(cases.subList(from, to));
            if (failure.isPresent()) {
                return failure;
            }
            agreed.addAll(cases.subList(from, to));
        }
        return Optional.empty();
    }

    private Counterexample describe(Failure failure, Locale locale) {
        List<Case> cases = failure.cases();
        boolean needsCompany = cases.size() > 1 && failure.problem() == Counterexample.Problem.WRONG_ANSWER;
        return new Counterexample(
                failure.problem(),
                (needsCompany ? CheckWording.AFTER_OTHERS.with(failure.detail()) : failure.detail()).in(locale),
                exam.input(cases).strip(),
                String.join("\n", exam.answers(cases)),
                String.join("\n", failure.output()),
                failure.errors(),
                exam.reason(cases.get(cases.size() - 1), locale).strip());
    }
}

package quiver.workbench.internal.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.rules.BuiltIn;
import quiver.workbench.internal.guess.Subject;
import quiver.workbench.internal.judge.JudgeFormat;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.text.CheckWording;

/** Runs a user's program on the smallest cases, on lists of every length, then on special and large cases, and shrinks the first failure. */
public final class Check {
    private static final int SMALL_CASES = 2000;
    private static final int LARGE_CASES = 1600;
    private static final int CASES_A_RUN = 600;

    /** Where a problem allows few cases a run, each stage gets about this many runs, and so fewer cases. */
    private static final int RUNS_A_STAGE = 36;

    private static final int FEWEST_LARGE_CASES = 48;

    private static final int USUAL_LIST = 6;

    private final Exam exam;
    private final Budget budget;

    /** Bounds on the numbers of a case. {@code heaps} is the longest list of them on a line, or 0 for the usual. */
    public record Limits(long least, long most, int heaps) {
        Field field(int fewest, int usualMost) {
            return new Field(fewest, Math.max(fewest, heaps > 0 ? heaps : usualMost), least, most);
        }
    }

    /**
     * What agreed before the end or the counterexample.
     *
     * @param lengths one entry for each length that a list may have; empty if the cases hold none
     * @param caveat empty if all answers were certain
     */
    public record Result(
            int cases,
            long largestNumber,
            List<Length> lengths,
            String caveat,
            Optional<Counterexample> counterexample) {}

    /** The cases that agreed with a list of one length. */
    public record Length(int length, int cases, long largestNumber) {}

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
                        ? new GameExam(fields, subject::position, subject::admits, budget)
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
                        numbers -> !(rules instanceof RuleGame file) || file.admits(numbers),
                        budget),
                budget);
    }

    /** {@code timeLimit} is for each run of the command. */
    public Result against(String command, Duration timeLimit, Locale locale) {
        Candidate program = new Candidate(command, timeLimit, exam);
        Cases cases = new Cases(exam);
        int smallCount = countFor(SMALL_CASES);
        List<Case> small = cases.smallest(smallCount);
        List<Case> longer = new ArrayList<>(cases.ofEveryLength(smallCount));
        longer.removeAll(new HashSet<>(small));
        if (small.isEmpty() && longer.isEmpty()) {
            throw new BadInputException("no position within these bounds is valid, decided and small enough to solve");
        }
        Set<Case> agreed = new HashSet<>();
        // One case alone comes first, so that a program that cannot work at all costs a single run.
        Optional<Failure> failure = program.run((small.isEmpty() ? longer : small).subList(0, 1))
                .or(() -> runAll(program, small, SMALL_CASES, agreed));
        boolean isSmall = failure.isPresent();
        int largeCount = Math.max(FEWEST_LARGE_CASES, countFor(LARGE_CASES));
        failure = failure.or(() -> runAll(program, longer, SMALL_CASES, agreed))
                .or(() -> runAll(program, cases.large(largeCount, exam.prepareLargeCases()), CASES_A_RUN, agreed));
        Optional<Counterexample> counterexample =
                failure.map(found -> describe(new Shrinker(program, cases, budget).shrink(found, isSmall), locale));
        return new Result(agreed.size(), largestOf(agreed), lengthsOf(agreed), exam.caveat(locale), counterexample);
    }

    private int countFor(int usual) {
        return (int) Math.min(usual, (long) RUNS_A_STAGE * exam.mostCasesARun());
    }

    private Optional<Failure> runAll(Candidate program, List<Case> cases, int casesARun, Set<Case> agreed) {
        for (List<Case> run : program.runsOf(cases, casesARun)) {
            budget.check();
            budget.progress().report("cases", agreed.size(), 0);
            Optional<Failure> failure = program.run(run);
            if (failure.isPresent()) {
                return failure;
            }
            agreed.addAll(run);
        }
        return Optional.empty();
    }

    private List<Length> lengthsOf(Set<Case> agreed) {
        if (!exam.countsLengths()) {
            return List.of();
        }
        Map<Integer, List<Case>> byLength = agreed.stream().collect(Collectors.groupingBy(Case::length));
        return Arrays.stream(Lengths.of(exam.fields().get(exam.fields().size() - 1), true))
                .mapToObj(length -> {
                    List<Case> alike = byLength.getOrDefault(length, List.of());
                    return new Length(length, alike.size(), largestOf(alike));
                })
                .toList();
    }

    private static long largestOf(Collection<Case> cases) {
        return cases.stream().mapToLong(Case::largest).max().orElse(0);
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

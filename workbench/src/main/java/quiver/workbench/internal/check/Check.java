package quiver.workbench.internal.check;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Bundle;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.rules.BuiltIn;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;
import quiver.workbench.internal.catalog.GameCatalog;
import quiver.workbench.internal.judge.JudgeFormats;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.rules.GameVariant;
import quiver.workbench.internal.rules.RuleGame;

/** Runs a user's program on the smallest cases, on lists of every length, then on special and large cases, and shrinks the first failure. */
public final class Check {
    static final Bundle CHECKS = new Bundle("quiver.workbench.messages.checks");
    private static final int SMALL_CASES = 2000;
    private static final int LARGE_CASES = 1600;
    private static final int CASES_A_RUN = 600;

    /** Where a problem allows few cases a run, each stage gets about this many runs, and so fewer cases. */
    private static final int RUNS_A_STAGE = 36;

    private static final int FEWEST_LARGE_CASES = 48;

    private static final int USUAL_LIST = 6;
    private static final int MOST_HEAPS = 1000;

    private final Oracle oracle;
    private final boolean isJudgeFormat;

    /** Bounds on the numbers of a case. {@code heaps} is the longest list of them on a line, or 0 for the usual. */
    public record Limits(long least, long most, int heaps) {
        public Limits {
            if (least > most || most > Law.LARGEST_INPUT || heaps < 0 || heaps > MOST_HEAPS) {
                throw CHECKS.badInput("limits", MOST_HEAPS);
            }
        }

        List<Field> numbers(int count) {
            return Collections.nCopies(count, Field.number(least, most));
        }

        Field list(int usualLength) {
            return new Field(1, heaps > 0 ? heaps : usualLength, least, most);
        }
    }

    /**
     * What agreed before the end or the counterexample.
     *
     * @param largestNumber empty for a judge format, whose cases keep to the problem's own limits
     * @param lengths one entry for each length that a list may have; empty if the cases hold none
     * @param caveat empty if all answers were certain
     */
    public record Result(
            int cases,
            OptionalLong largestNumber,
            List<Length> lengths,
            Optional<Message> caveat,
            Optional<Counterexample> counterexample) {}

    /** The cases that agreed with a list of one length. */
    public record Length(int length, int cases, long largestNumber) {}

    private Check(Oracle oracle, boolean isJudgeFormat) {
        this.oracle = oracle;
        this.isJudgeFormat = isJudgeFormat;
    }

    /** {@code name} is that of a judge format, or else of a game whose file is in this encoding, or in any for null. */
    public static Check of(
            String name,
            @Nullable Charset encoding,
            Map<String, Long> fixed,
            boolean misere,
            Limits limits,
            Budget budget) {
        if (JudgeFormats.isProblemName(name)) {
            if (misere || !fixed.isEmpty()) {
                throw CHECKS.badInput("own.rules");
            }
            return new Check(new JudgeOracle(JudgeFormats.named(name), limits.least(), limits.most(), budget), true);
        }
        Ruleset<?> rules = GameCatalog.resolve(name, encoding);
        Oracle oracle = rules instanceof Tabulated || !fixed.isEmpty()
                ? ofNumbers(new GameVariant(name, rules, fixed, misere), limits, budget)
                : ofLists(name, rules, misere, limits, budget);
        return new Check(oracle, false);
    }

    /** A game whose positions are a few numbers. Only a built-in one has a theorem to answer for large ones. */
    private static Oracle ofNumbers(GameVariant variant, Limits limits, Budget budget) {
        List<Field> fields = limits.numbers(variant.variables().size());
        if (!(variant.rules() instanceof BuiltIn<?> game)) {
            return new LawOracle(fields, variant, budget);
        }
        if (game.listsParts()) {
            Field heaps = limits.list(game.name().equals("nim") ? USUAL_LIST : 1);
            return new SolverOracle(
                    List.of(heaps), parser(variant.name(), game, variant.isMisere()), any -> true, budget);
        }
        return new SolverOracle(fields, variant::position, variant::admits, budget);
    }

    /** A game whose positions are a list of numbers. */
    private static Oracle ofLists(String name, Ruleset<?> rules, boolean misere, Limits limits, Budget budget) {
        Field list = limits.list(USUAL_LIST);
        if (rules instanceof RuleGame game) {
            List<Field> fields =
                    new ArrayList<>(limits.numbers(game.file().input().size() - 1));
            fields.add(list);
            return new SolverOracle(fields, parser(name, rules, misere), game::admits, budget);
        }
        try {
            rules.parse(Words.of(0));
        } catch (BadInputException e) {
            throw new BadInputException(CHECKS.say("not.numbers", Text.quote(name)), e);
        }
        return new SolverOracle(List.of(list), parser(name, rules, misere), any -> true, budget);
    }

    private static Function<long[], Position> parser(String name, Ruleset<?> rules, boolean misere) {
        return numbers -> {
            Position position = Position.parse(name, rules, Words.of(numbers));
            return misere ? position.misere() : position;
        };
    }

    /** {@code timeLimit} is for each run of the command. */
    public Result against(String command, Duration timeLimit) {
        ProgramUnderTest program = new ProgramUnderTest(command, timeLimit, oracle);
        CaseGenerator cases = new CaseGenerator(oracle);
        int smallCount = countFor(SMALL_CASES);
        List<Case> small = cases.smallest(smallCount);
        List<Case> longer = new ArrayList<>(cases.ofEveryLength(smallCount));
        longer.removeAll(new HashSet<>(small));
        if (small.isEmpty() && longer.isEmpty()) {
            throw CHECKS.badInput("no.cases");
        }
        Set<Case> agreed = new HashSet<>();
        // One case alone comes first, so that a program that cannot work at all costs a single run.
        Optional<FailedRun> failure = program.run((small.isEmpty() ? longer : small).subList(0, 1))
                .or(() -> runAll(program, small, SMALL_CASES, agreed));
        boolean isSmall = failure.isPresent();
        int largeCount = Math.max(FEWEST_LARGE_CASES, countFor(LARGE_CASES));
        failure = failure.or(() -> runAll(program, longer, SMALL_CASES, agreed))
                .or(() -> runAll(program, cases.large(largeCount, oracle.prepareLargeCases()), CASES_A_RUN, agreed));
        Optional<Counterexample> counterexample =
                failure.map(found -> describe(new Shrinker(program, cases, oracle.budget).shrink(found, isSmall)));
        OptionalLong largest = isJudgeFormat ? OptionalLong.empty() : OptionalLong.of(largestOf(agreed));
        return new Result(agreed.size(), largest, lengthsOf(agreed), oracle.caveat(), counterexample);
    }

    private int countFor(int usual) {
        return (int) Math.min(usual, (long) RUNS_A_STAGE * oracle.mostCasesARun());
    }

    private Optional<FailedRun> runAll(ProgramUnderTest program, List<Case> cases, int casesARun, Set<Case> agreed) {
        for (List<Case> run : program.runsOf(cases, casesARun)) {
            oracle.budget.check();
            oracle.budget.progress().report("cases", agreed.size(), 0);
            Optional<FailedRun> failure = program.run(run);
            if (failure.isPresent()) {
                return failure;
            }
            agreed.addAll(run);
        }
        return Optional.empty();
    }

    private List<Length> lengthsOf(Set<Case> agreed) {
        if (!oracle.countsLengths()) {
            return List.of();
        }
        Map<Integer, List<Case>> byLength = agreed.stream().collect(Collectors.groupingBy(Case::length));
        return Arrays.stream(LengthSweep.of(oracle.fields.get(oracle.fields.size() - 1), true))
                .mapToObj(length -> {
                    List<Case> alike = byLength.getOrDefault(length, List.of());
                    return new Length(length, alike.size(), largestOf(alike));
                })
                .toList();
    }

    private static long largestOf(Collection<Case> cases) {
        return cases.stream().mapToLong(Case::largest).max().orElse(0);
    }

    private Counterexample describe(FailedRun failure) {
        List<Case> cases = failure.cases();
        boolean needsCompany = cases.size() > 1 && failure.problem() == Counterexample.Problem.WRONG_ANSWER;
        Message detail = needsCompany ? CHECKS.say("after.others", failure.detail()) : failure.detail();
        String input = oracle.input(cases).strip();
        String expected = String.join("\n", oracle.answers(cases));
        String actual = String.join("\n", failure.output());
        Message reason = Messages.join("\n", oracle.reason(cases.get(cases.size() - 1)));
        return new Counterexample(failure.problem(), detail, input, expected, actual, failure.errors(), reason);
    }
}

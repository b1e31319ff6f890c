package quiver.workbench.internal.rules.compile;

import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import java.util.List;
import java.util.StringJoiner;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Undefined;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.RuleText;

/**
 * Runs one rule file; {@link RuleCompiler} writes the subclass. A state is a flat array: the numbers, and then the
 * elements of the list. Generated code can reach only this class and the arithmetic, so a file touches nothing else.
 */
public abstract class Machine {
    /** For listing the moves of one position. */
    public static final int MOST_SECONDS = 10;

    private static final long MOST_STEPS = 100_000_000;
    private static final int DEEPEST_CALL = 500;
    private static final int STEPS_BETWEEN_CHECKS = 256;
    private static final int STEPS_FOR_EARLY_TEST = 10_000;
    private static final int NUMBERS_SHOWN = 20;

    /** Receives options, a part at a time. It may keep the arrays. */
    public interface Sink {
        void part(long[] state);

        /** Returns whether to go on to the next option. */
        boolean endOption();
    }

    /** The file's lists of constants, which generated code reads. */
    final long[][] lists;

    /** The offset of the statement that is running, which generated code keeps up to date. */
    int statement;

    private final RuleFile file;
    private Budget budget = Budget.standard();

    private long steps;
    private long stepsBeforeTest;
    private long lastStepOfTest = Long.MAX_VALUE;
    private boolean isTimed;
    private long startNanos;
    private int callDepth;

    Machine(RuleFile file, long[][] lists) {
        this.file = file;
        this.lists = lists;
    }

    abstract boolean runMoves(long[] state, Sink sink);

    abstract boolean runStart(long[] input, Sink sink);

    abstract boolean runRequirements(long[] input);

    abstract boolean scanShorts(long[] state, short[] values, int[] seen, int stamp);

    abstract boolean scanInts(long[] state, int[] values, int[] seen, int stamp);

    public final void limit(Budget allowed) {
        budget = allowed;
    }

    public final void options(long[] state, Sink sink) {
        begin();
        try {
            runMoves(state, sink);
        } catch (ArithmeticException e) {
            throw failure(e, file.state(), state);
        }
    }

    /** Gives the sink one option: the position that this input stands for. */
    public final void start(long[] input, Sink sink) {
        begin();
        try {
            runStart(input, sink);
        } catch (ArithmeticException e) {
            throw failure(e, file.input(), input);
        }
    }

    /** Whether the input meets every requirement. */
    public final boolean admits(long[] input) {
        begin();
        try {
            return runRequirements(input);
        } catch (ArithmeticException e) {
            throw failure(e, file.input(), input);
        }
    }

    /** Refuses an input that breaks a requirement, and points at that one. */
    public final void require(long[] input) {
        if (!admits(input)) {
            Message cause = RULE_ERRORS.say("requirement", describe(file.input(), input));
            throw file.source().error(statement, cause, RULE_ERRORS.say("hint.requirement"));
        }
    }

    /**
     * The fast path, for a state in the {@link Box} that this machine was compiled for: sets {@code seen[v] = stamp}
     * for the value v of each option. Returns false if an option is outside the box or has a negative entry in
     * {@code values}, or if anything goes wrong; {@link #options} then finds the cause.
     */
    public final boolean scan(long[] state, Object values, int[] seen, int stamp) {
        begin();
        try {
            return values instanceof short[] shorts
                    ? scanShorts(state, shorts, seen, stamp)
                    : scanInts(state, (int[]) values, seen, stamp);

        } catch (ArithmeticException e) {
            return false;
        }
    }

    /** Generated code calls this in each turn of a loop. */
    final void step() {
        if (++steps % STEPS_BETWEEN_CHECKS == 0) {
            checkLimits();
        }
    }

    /** A tight loop pays in advance instead. */
    final void pay(int first, int end) {
        steps += Math.max(0, (long) end - first);
        if (steps > MOST_STEPS) {
            throw tooManySteps();
        }
    }

    final void enterCall() {
        step();
        if (++callDepth > DEEPEST_CALL) {
            throw new TooMuchWork(RULE_ERRORS.say("nested.calls", DEEPEST_CALL));
        }
    }

    final void leaveCall() {
        callDepth--;
    }

    /** A test that is tried ahead of its ranges may never have been needed, so it gets few steps and is charged none. */
    final void beginEarlyTest() {
        stepsBeforeTest = steps;
        lastStepOfTest = steps + STEPS_FOR_EARLY_TEST;
    }

    final void endEarlyTest() {
        steps = stepsBeforeTest;
        lastStepOfTest = Long.MAX_VALUE;
    }

    final void abandonEarlyTest() {
        endEarlyTest();
        callDepth = 0;
        budget.check();
    }

    static void deliver(long[] part, Sink sink) {
        for (long number : part) {
            if (number < 0) {
                throw new Undefined(RULE_ERRORS.say("negative.move", describe(List.of(), part)));
            }
        }
        sink.part(part);
    }

    /** As in {@code (n = 3, k = 1)}; numbers past the named ones are only listed. */
    public static String describe(List<Variable> names, long[] state) {
        StringJoiner text = new StringJoiner(", ", "(", state.length > NUMBERS_SHOWN ? ", ...)" : ")");
        for (int i = 0; i < Math.min(state.length, NUMBERS_SHOWN); i++) {
            text.add((i < names.size() ? names.get(i).name() + " = " : "") + state[i]);
        }
        return text.toString();
    }

    private void begin() {
        steps = 0;
        callDepth = 0;
        isTimed = false;
    }

    private void checkLimits() {
        budget.check();
        if (!isTimed) {
            isTimed = true;
            startNanos = System.nanoTime();
        }
        if (steps > Math.min(MOST_STEPS, lastStepOfTest)) {
            throw tooManySteps();
        }
        if (System.nanoTime() - startNanos > MOST_SECONDS * 1_000_000_000L) {
            throw new TooMuchWork(RULE_ERRORS.say("seconds", MOST_SECONDS));
        }
    }

    private static TooMuchWork tooManySteps() {
        return new TooMuchWork(RULE_ERRORS.say("steps", Text.grouped(MOST_STEPS)));
    }

    private RuntimeException failure(ArithmeticException e, List<Variable> names, long[] state) {
        RuleText source = file.source();
        String position = describe(names, state);
        if (e instanceof TooMuchWork limit) {
            Message cause = RULE_ERRORS.say("limit.listing", position, limit.reason());
            return source.pastLimit(statement, cause, RULE_ERRORS.say("hint.endless"));
        }
        if (e instanceof Undefined undefined) {
            Message cause = RULE_ERRORS.say("undefined", undefined.reason(), position);
            return source.error(statement, cause, RULE_ERRORS.say("hint.guard"));
        }
        return source.error(statement, RULE_ERRORS.say("overflow", position), RULE_ERRORS.say("hint.overflow"));
    }

    private static final class TooMuchWork extends Undefined {
        private static final long serialVersionUID = 1;

        TooMuchWork(Message limit) {
            super(limit);
        }
    }
}

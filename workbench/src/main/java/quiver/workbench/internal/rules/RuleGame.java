package quiver.workbench.internal.rules;

import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;
import quiver.theory.impartial.ClosedForm;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Words;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.rules.compile.Box;
import quiver.workbench.internal.rules.compile.Machine;
import quiver.workbench.internal.rules.compile.RuleCompiler;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.RuleText;
import quiver.workbench.internal.rules.model.State;
import quiver.workbench.internal.rules.parse.RuleParser;
import quiver.workbench.internal.rules.search.StateSearch;

/** The rules of a {@code .game} file. It remembers what it has solved, and serves one thread. */
public class RuleGame implements ClosedForm<State> {
    /** Marks numbers as a state, where they could be taken for the input of a start line. */
    private static final String STATE_MARK = "state";

    private static final int LONGEST_FILE = 200_000;
    private static final int MOST_OPTIONS = 5_000_000;
    private static final int BYTES_A_PART = 80;
    private static final Message LISTING = RULE_ERRORS.say("memory.listing");

    final RuleFile file;
    final Budget listingBudget;
    private final Machine machine;

    private @Nullable StateSearch search;
    private Box searched = Box.NONE;
    private boolean cycles;

    RuleGame(RuleFile file, Budget listingBudget) {
        this.file = file;
        this.listingBudget = listingBudget;
        this.machine = RuleCompiler.compile(file, Box.NONE);
        machine.limit(listingBudget);
    }

    /** A null {@code encoding} is detected. */
    public static RuleGame read(Path path, @Nullable Charset encoding) {
        return read(path, encoding, Budget.standard());
    }

    public static RuleGame read(Path path, @Nullable Charset encoding, Budget listingBudget) {
        return TextSource.of(path, encoding).readAll(LONGEST_FILE, text -> of(path.toString(), text, listingBudget));
    }

    /** The result is a {@link NumberRuleGame} unless the input holds a list. {@code name} appears in errors. */
    public static RuleGame of(String name, String text) {
        return of(name, text, Budget.standard());
    }

    /** {@code listingBudget} bounds the calls that take no budget of their own, such as {@link #options}. */
    public static RuleGame of(String name, String text, Budget listingBudget) {
        if (text.length() > LONGEST_FILE) {
            throw RULE_ERRORS.pastLimit("limit.characters", name, Text.grouped(LONGEST_FILE));
        }
        RuleFile file = RuleParser.parse(new RuleText(name, text));
        return RuleFile.endsInList(file.input())
                ? new RuleGame(file, listingBudget)
                : new NumberRuleGame(file, listingBudget, false);
    }

    public RuleFile file() {
        return file;
    }

    /** The name on the game line. */
    public String name() {
        return file.name();
    }

    /** Whether an input meets every requirement. */
    public boolean admits(long[] input) {
        return machine.admits(input);
    }

    @Override
    public boolean isMisere() {
        return file.misere();
    }

    @Override
    public List<State> parse(Words words) {
        boolean marked = !words.isEmpty() && words.get(0).equalsIgnoreCase(STATE_MARK);
        long[] numbers = IntStream.range(marked ? 1 : 0, words.size())
                .mapToLong(words::longAt)
                .toArray();
        if (!marked && accepts(file.input(), numbers.length)) {
            machine.require(numbers);
            return start(numbers);
        }
        if (!accepts(file.state(), numbers.length)) {
            List<Variable> parameters = marked ? file.state() : file.input();
            String expected = parameters.stream()
                    .map(parameter -> parameter.name() + (parameter.isList() ? "..." : ""))
                    .collect(Collectors.joining(" "));
            throw RULE_ERRORS.badInput("numbers", Text.quote(expected), numbers.length);
        }
        return List.of(new State(numbers));
    }

    @Override
    public String format(State part) {
        boolean ambiguous = file.hasStart() && accepts(file.input(), part.numbers().length);
        return (ambiguous ? STATE_MARK + " " : "") + part;
    }

    @Override
    public List<List<State>> options(State part) {
        List<List<State>> options = new ArrayList<>();
        long[] bytes = {0};
        machine.options(part.numbers(), collecting(option -> {
            for (State left : option) {
                bytes[0] += BYTES_A_PART + (long) Long.BYTES * left.numbers().length;
            }
            listingBudget.requireMemory(bytes[0], LISTING);
            if (options.size() == MOST_OPTIONS) {
                String position = Machine.describe(file.state(), part.numbers());
                throw RULE_ERRORS.pastLimit("limit.moves", position, Text.grouped(MOST_OPTIONS));
            }
            return options.add(option);
        }));
        return options;
    }

    @Override
    public Optional<NimValue> nimValue(State part, Budget budget) {
        if (cycles) {
            return Optional.empty();
        }
        long[] state = part.numbers();
        boolean isNew = search != null && searched.cellOf(state) < 0 && !search.knows(state);
        if (search == null || isNew && !boxAround(state, budget).isEmpty()) {
            searched = boxAround(state, budget);
            search = new StateSearch(file, searched, false, false, budget);
        }
        int value = search.within(budget).value(state);
        cycles = value == StateSearch.CYCLE;
        return cycles ? Optional.empty() : Optional.of(NimValue.of(value));
    }

    final List<State> start(long[] input) {
        List<State> parts = new ArrayList<>();
        machine.start(input, collecting(parts::addAll));
        return parts;
    }

    /** With room to spare, so that a run of growing questions compiles only a few times. */
    private Box boxAround(long[] state, Budget budget) {
        if (RuleFile.endsInList(file.state())) {
            return Box.NONE;
        }
        Box box = new Box(new long[state.length], state.clone());
        for (int axis = 0; axis < state.length; axis++) {
            if (file.isInvariant(axis)) {
                box.low()[axis] = state[axis];
            } else {
                box.high()[axis] = Math.min(state[axis], Integer.MAX_VALUE) * 5 / 4 + 16;
            }
        }
        return box.cells() <= Box.mostSpareCells(budget) ? box : Box.NONE;
    }

    private static boolean accepts(List<Variable> parameters, int count) {
        return RuleFile.endsInList(parameters) ? count >= parameters.size() - 1 : count == parameters.size();
    }

    /** Hands each option to {@code receiver}, until that answers false. */
    private static Machine.Sink collecting(Predicate<List<State>> receiver) {
        List<State> parts = new ArrayList<>();
        return new Machine.Sink() {
            @Override
            public void part(long[] state) {
                parts.add(new State(state));
            }

            @Override
            public boolean endOption() {
                List<State> option = List.copyOf(parts);
                parts.clear();
                return receiver.test(option);
            }
        };
    }
}

package quiver.workbench.internal.rules;

import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.rules.LoneSearch;
import quiver.theory.impartial.internal.rules.Theorems;
import quiver.theory.impartial.internal.text.InPlay;
import quiver.theory.partizan.GameValue;
import quiver.workbench.internal.rules.compile.Box;
import quiver.workbench.internal.rules.compile.Machine;
import quiver.workbench.internal.rules.compile.RuleCompiler;
import quiver.workbench.internal.rules.model.Role;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.RuleText;
import quiver.workbench.internal.rules.model.State;
import quiver.workbench.internal.rules.parse.RuleParser;
import quiver.workbench.internal.rules.search.CanonicalForms;
import quiver.workbench.internal.rules.search.LoneOutcome;
import quiver.workbench.internal.rules.search.MemoSearch;
import quiver.workbench.internal.rules.search.NimSearch;
import quiver.workbench.internal.rules.search.Option;
import quiver.workbench.internal.rules.search.StateSearch;
import quiver.workbench.internal.rules.search.TurnSearch;
import quiver.workbench.internal.rules.search.Turns;

/**
 * The rules of a {@code .game} file. It remembers what it has solved, and serves one thread. Unless the rules are
 * {@link RuleFile#isPlain plain}, they only read and write positions as a ruleset, and a {@code Duel} plays them.
 */
public class RuleGame implements Theorems<State>, InPlay<State> {
    private static final int LONGEST_FILE = 200_000;

    private record Convention(boolean misere, boolean isSum) {}

    final RuleFile file;
    final Budget listingBudget;
    private final Machine machine;
    private final boolean isPlain;
    private final Map<Boolean, NimSearch> nimSearches = new HashMap<>();
    private final Map<Convention, TurnSearch> turnSearches = new HashMap<>();

    private @Nullable CanonicalForms forms;
    private @Nullable StateSearch search;
    private Box searched = Box.NONE;
    private boolean cycles;

    RuleGame(RuleFile file, Budget listingBudget) {
        this.file = file;
        this.listingBudget = listingBudget;
        this.isPlain = file.isPlain();
        this.machine = RuleCompiler.compile(file, Box.NONE);
    }

    /** A null {@code encoding} is detected. */
    public static RuleGame read(Path path, @Nullable Charset encoding) {
        return read(path, encoding, Budget.standard());
    }

    public static RuleGame read(Path path, @Nullable Charset encoding, Budget listingBudget) {
        return TextSource.of(path, encoding).readAll(LONGEST_FILE, text -> of(path.toString(), text, listingBudget));
    }

    /** The result is a {@link NumberRuleGame} if the rules are plain and the input is numbers. {@code name} appears in errors. */
    public static RuleGame of(String name, String text) {
        return of(name, text, Budget.standard());
    }

    /** {@code listingBudget} bounds the calls that take no budget of their own, such as {@link #options}. */
    public static RuleGame of(String name, String text, Budget listingBudget) {
        if (text.length() > LONGEST_FILE) {
            throw RULE_ERRORS.pastLimit("limit.characters", name, Text.grouped(LONGEST_FILE));
        }
        RuleFile file = RuleParser.parse(new RuleText(name, text));
        return file.isPlain() && file.inputLayout().isAllNumbers()
                ? new NumberRuleGame(file, listingBudget, false)
                : new RuleGame(file, listingBudget);
    }

    public RuleFile file() {
        return file;
    }

    /** The same moves without the start line and its requirements, if they are plain and a position is numbers. */
    public Optional<NumberRuleGame> ofStates() {
        RuleFile bare = new RuleFile(
                file.source(),
                file.name(),
                file.stateLayout(),
                file.stateLayout(),
                null,
                List.of(),
                file.helpers(),
                file.moves(),
                List.of(),
                null,
                file.misere(),
                null,
                null);
        return isPlain && file.stateLayout().isAllNumbers()
                ? Optional.of(new NumberRuleGame(bare, listingBudget, false))
                : Optional.empty();
    }

    /** The name on the game line. */
    public String name() {
        return file.name();
    }

    /** Whether an input, given as the code of its layout, meets every requirement. */
    public boolean admits(long[] input) {
        return listing().admits(input);
    }

    /** Whether an input breaks a requirement, or makes one fail. */
    public boolean isInvalid(long[] input) {
        try {
            return !admits(input);
        } catch (BadInputException unanswerable) {
            return true;
        }
    }

    /** Refuses an input that breaks a requirement, and points at that one. */
    public void require(long[] input) {
        listing().require(input);
    }

    /** The parts of the position that an input stands for. */
    public final List<State> start(long[] input) {
        return Option.listed(machine, sink -> listing().start(input, sink), listingBudget)
                .get(0)
                .parts();
    }

    /** The searches share the machine, and leave their own budgets in it. */
    private Machine listing() {
        machine.limit(listingBudget);
        return machine;
    }

    @Override
    public boolean isMisere() {
        return file.misere();
    }

    @Override
    public List<State> parse(Words words) {
        return new PositionText(this, file).parse(words);
    }

    @Override
    public List<State> parseInPlay(String words) {
        return new PositionText(this, file).parseInPlay(Words.of(words));
    }

    @Override
    public String format(State part) {
        return new PositionText(this, file).format(part);
    }

    @Override
    public String formatInPlay(State part) {
        return new PositionText(this, file).formatInPlay(part);
    }

    @Override
    public Optional<List<String>> picture(State part) {
        return new PositionText(this, file).picture(part);
    }

    /** A small input to start playing from, with some numbers fixed, if one can be found. */
    public Optional<String> example(Map<String, Long> fixed) {
        return new UsualInputs(this, file).example(fixed);
    }

    /** The items of an input line that reads each parameter as judges mostly give it. */
    public String usualInput() {
        return new UsualInputs(this, file).usualInput();
    }

    @Override
    public List<List<State>> options(State part) {
        requirePlain();
        return options(part, Role.LEFT).stream().map(Option::parts).toList();
    }

    /** One player's moves, whether or not an ending holds. */
    public final List<Option> options(State part, Role mover) {
        return Option.listed(machine, sink -> listing().options(part.numbers(), mover, sink), listingBudget);
    }

    /** 1 if an ending says that the player to move has won, -1 if lost, and else 0. */
    public long ending(State part) {
        return listing().ending(part.numbers());
    }

    /** The canonical form under normal play, for rules without points or endings. */
    public GameValue value(List<State> parts, Budget budget) {
        if (forms == null) {
            forms = new CanonicalForms(file.stateLayout(), this::options);
        }
        return forms.value(parts, budget);
    }

    /** {@code isSum} says that a position of other than one part will be asked about. */
    public TurnSearch turnSearch(boolean misere, boolean isSum, Budget budget) {
        return turnSearches.computeIfAbsent(
                new Convention(misere, isSum || file.hasSums()),
                key -> new TurnSearch(new Turns(file, machine, misere, key.isSum), budget));
    }

    /** For plain rules. */
    public NimSearch nimSearch(boolean misere, Budget budget) {
        return nimSearches.computeIfAbsent(misere, key -> new NimSearch(machine, misere, budget));
    }

    /** Scripts rely on the nim value of every position that is numbers or a plain list. */
    @Override
    public Optional<LoneSearch<State>> searchAlone(State part, boolean misere, Budget budget) {
        requirePlain();
        return file.stateLayout().isFlat() || file.hasSums()
                ? Optional.empty()
                : LoneOutcome.of(this, part, turnSearch(misere, false, budget), nimSearch(misere, budget), budget);
    }

    @Override
    public Optional<NimValue> nimValue(State part, Budget budget) {
        requirePlain();
        long value = cycles ? StateSearch.CYCLE : searchedValue(part.numbers(), budget);
        cycles = value == StateSearch.CYCLE;
        return cycles ? Optional.empty() : Optional.of(NimValue.of(value));
    }

    /** For plain rules; under misère play they must have no sums. Nothing if play can cycle. */
    public OptionalLong nimValueOf(List<State> parts, boolean misere, Budget budget) {
        if (misere) {
            return nimSearch(true, budget).value(parts.get(0).numbers(), MemoSearch.UNLIMITED, budget);
        }
        long sum = 0;
        for (State part : parts) {
            long value = searchedValue(part.numbers(), budget);
            if (value == StateSearch.CYCLE) {
                return OptionalLong.empty();
            }
            sum ^= value;
        }
        return OptionalLong.of(sum);
    }

    private long searchedValue(long[] state, Budget budget) {
        if (!file.stateLayout().isAllNumbers()) {
            return nimSearch(false, budget)
                    .value(state, MemoSearch.UNLIMITED, budget)
                    .orElse(StateSearch.CYCLE);
        }
        boolean isNew = search != null && searched.cellOf(state) < 0 && !search.knows(state);
        if (search == null || isNew && !boxAround(state, budget).isEmpty()) {
            searched = boxAround(state, budget);
            search = new StateSearch(file, searched, false, false, budget);
        }
        return search.within(budget).value(state);
    }

    private void requirePlain() {
        if (!isPlain) {
            throw RULE_ERRORS.badInput(
                    "not.impartial", Text.printable(file.source().name()));
        }
    }

    /** With room to spare, so that a run of growing questions compiles only a few times. */
    private Box boxAround(long[] state, Budget budget) {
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
}

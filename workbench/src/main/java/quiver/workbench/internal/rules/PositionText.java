package quiver.workbench.internal.rules;

import java.util.Arrays;
import java.util.Map;
import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Words;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Type;
import quiver.workbench.internal.rules.kind.GridKind;
import quiver.workbench.internal.rules.kind.Layout;
import quiver.workbench.internal.rules.kind.Scale;
import quiver.workbench.internal.rules.kind.WordCursor;
import quiver.workbench.internal.rules.model.Role;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.State;

/** Reads and writes the positions of a rule file. Words are an input, unless they are marked as a state or fit only one. */
record PositionText(RuleGame game, RuleFile file) {
    private static final String STATE_MARK = "state";
    private static final Scale EXAMPLE = new Scale(6, 3, 1, 6);
    private static final Scale NUMBERS = new Scale(1, 1, 2, 20);
    private static final int EXAMPLES_TRIED = 40;
    private static final int EXAMPLES_DRAWN = 4000;
    private static final int DRAWS_A_GROWTH = 400;

    List<State> parse(Words words) {
        if (isMarked(words)) {
            return List.of(state(words, 1));
        }
        if (file.hasStart() && !fits(file.inputLayout(), words) && fits(file.stateLayout(), words)) {
            return List.of(state(words, 0));
        }
        Object[] values = values(file.inputLayout(), words, 0);
        file.inputLayout().requireRegular(values);
        long[] input = file.inputLayout().pack(values);
        game.require(input);
        return game.start(input);
    }

    /** Takes words for a state wherever they can be one. */
    List<State> parseInPlay(Words words) {
        return !isMarked(words) && fits(file.stateLayout(), words) ? List.of(state(words, 0)) : parse(words);
    }

    /** Where the mark could be a word of the position, it counts only if it makes the words too many. */
    private boolean isMarked(Words words) {
        return !words.isEmpty() && words.get(0).equalsIgnoreCase(STATE_MARK) && !fits(file.inputLayout(), words, false);
    }

    private State state(Words words, int first) {
        return new State(file.stateLayout().pack(values(file.stateLayout(), words, first)));
    }

    private static boolean fits(Layout layout, Words words) {
        return fits(layout, words, true);
    }

    /** With {@code byCount}, the words of a flat layout need only be as many, so that a bad number is named as such. */
    private static boolean fits(Layout layout, Words words, boolean byCount) {
        if (layout.isFlat()) {
            return byCount && hasCount(layout, words.size());
        }
        try {
            layout.parse(new WordCursor(words, 0));
            return true;
        } catch (BadInputException other) {
            return false;
        }
    }

    private static boolean hasCount(Layout flat, int count) {
        int parameters = flat.variables().size();
        return flat.isAllNumbers() ? count == parameters : count >= parameters - 1;
    }

    private static Object[] values(Layout layout, Words words, int first) {
        if (layout.isFlat() && !hasCount(layout, words.size() - first)) {
            for (int i = first; i < words.size(); i++) {
                words.longAt(i);
            }
            String expected = layout.variables().stream()
                    .map(each -> each.name() + (each.type().equals(Type.NUMBER) ? "" : "..."))
                    .collect(Collectors.joining(" "));
            throw RULE_ERRORS.badInput("numbers", Text.quote(expected), words.size() - first);
        }
        return layout.parse(new WordCursor(words, first));
    }

    String format(State part) {
        String text = formatInPlay(part);
        boolean isMarked = file.hasStart() ? fits(file.inputLayout(), Words.of(text)) : !isInput(part);
        return isMarked ? (STATE_MARK + " " + text).strip() : text;
    }

    String formatInPlay(State part) {
        return file.stateLayout().print(file.stateLayout().unpack(part.numbers()));
    }

    /** Nothing where every number is a count, which is drawn as a heap. */
    Optional<List<String>> picture(State part) {
        Layout layout = file.stateLayout();
        if (layout.variables().stream()
                .map(Variable::type)
                .allMatch(Set.of(Type.NUMBER, Type.NUMBER.list())::contains)) {
            return Optional.empty();
        }
        Object[] values = layout.unpack(part.numbers());
        return Optional.of(IntStream.range(0, values.length)
                .mapToObj(i -> layout.kinds().get(i).draw(values[i]))
                .flatMap(List::stream)
                .toList());
    }

    /** Of some seeded samples that meet the requirements, the one with the most moves. */
    Optional<String> example(Map<String, Long> fixed) {
        Layout layout = file.inputLayout();
        SplittableRandom random = new SplittableRandom(0);
        int length = layout.kinds().stream().anyMatch(GridKind.class::isInstance) ? EXAMPLE.width() : EXAMPLE.length();
        return IntStream.range(0, EXAMPLES_DRAWN)
                .mapToObj(drawn -> {
                    Scale scale = layout.isAllNumbers() ? NUMBERS : EXAMPLE.withLength(length);
                    // Requirements may ask for more than small numbers or short lists.
                    int growth = drawn / DRAWS_A_GROWTH;
                    Object[] values = layout.sample(
                            new Scale(scale.length() + growth / 2, scale.width(), growth == 0 ? scale.least() : 0, scale.most() << growth),
                            random);
                    Arrays.setAll(values, i -> {
                        Long given = fixed.get(layout.variables().get(i).name());
                        return given != null && values[i] instanceof Long ? given : values[i];
                    });
                    return layout.pack(values);
                })
                .filter(input -> !game.isInvalid(input))
                .limit(EXAMPLES_TRIED)
                .max(Comparator.comparingInt(this::movesFrom))
                .map(input -> layout.print(layout.unpack(input)));
    }

    private int movesFrom(long[] input) {
        try {
            return game.start(input).stream()
                    .mapToInt(part -> game.options(part, Role.LEFT).size())
                    .sum();
        } catch (BadInputException | LimitException failing) {
            return -1;
        }
    }

    private boolean isInput(State part) {
        Layout layout = file.stateLayout();
        try {
            return (layout.isFlat() || layout.isRegular(layout.unpack(part.numbers())))
                    && (file.requirements().isEmpty() || game.admits(part.numbers()));
        } catch (BadInputException | LimitException unanswerable) {
            return false;
        }
    }
}

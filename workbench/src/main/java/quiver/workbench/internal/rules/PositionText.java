package quiver.workbench.internal.rules;

import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Words;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Type;
import quiver.workbench.internal.rules.kind.Layout;
import quiver.workbench.internal.rules.kind.WordCursor;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.State;

/** Reads and writes the positions of a rule file. Words are an input, unless they are marked as a state or fit only one. */
record PositionText(RuleGame game, RuleFile file) {
    private static final String STATE_MARK = "state";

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

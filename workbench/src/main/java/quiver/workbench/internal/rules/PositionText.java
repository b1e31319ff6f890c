package quiver.workbench.internal.rules;

import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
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
import quiver.workbench.internal.rules.kind.Kind;
import quiver.workbench.internal.rules.kind.Layout;
import quiver.workbench.internal.rules.kind.ListKind;
import quiver.workbench.internal.rules.kind.Scale;
import quiver.workbench.internal.rules.kind.TreeKind;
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
        Scale usual = layout.isAllNumbers() ? NUMBERS : EXAMPLE.withLength(length);
        return IntStream.range(0, EXAMPLES_DRAWN)
                .mapToObj(drawn -> drawn(usual, drawn / DRAWS_A_GROWTH, fixed, random))
                .filter(input -> !game.isInvalid(input))
                .limit(EXAMPLES_TRIED)
                .max(Comparator.comparingInt(this::movesFrom))
                .map(input -> layout.print(layout.unpack(input)));
    }

    private long[] drawn(Scale usual, int growth, Map<String, Long> fixed, SplittableRandom random) {
        Layout layout = file.inputLayout();
        Object[] values = layout.sample(varied(usual, growth, random), random);
        for (int i = 0; i < values.length; i++) {
            String name = layout.variables().get(i).name();
            if (values[i] instanceof Long && fixed.containsKey(name)) {
                values[i] = fixed.get(name);
            } else if (growth == 0 && game instanceof NumberRuleGame numbers && numbers.isSetting(name)) {
                // A large limit on a move would end the game at once.
                values[i] = random.nextLong(2, 5);
            }
        }
        return layout.pack(values);
    }

    /** Requirements may ask for larger numbers than the usual ones, or for lists that only short draws hit on. */
    private static Scale varied(Scale usual, int growth, SplittableRandom random) {
        if (growth == 0) {
            return usual;
        }
        int length = 1 + random.nextInt(usual.length() + growth);
        return new Scale(
                length, usual.width(), random.nextInt(2), random.nextBoolean() ? length : usual.most() << growth);
    }

    String usualInput() {
        Layout layout = file.inputLayout();
        List<String> names = layout.variables().stream().map(Variable::name).toList();
        Iterator<String> counts = Stream.concat(
                        Stream.of("n", "m"), Stream.iterate(1, i -> i + 1).map(i -> "n" + i))
                .filter(name -> !names.contains(name))
                .iterator();
        return IntStream.range(0, names.size())
                .mapToObj(i -> usualItems(names.get(i), layout.kinds().get(i), counts))
                .collect(Collectors.joining(", "));
    }

    private static String usualItems(String name, Kind kind, Iterator<String> counts) {
        if (kind instanceof TreeKind tree) {
            String nodes = counts.next();
            String labels = tree.label() == null ? "" : ", labels(" + name + ", " + nodes + ")";
            return nodes + labels + ", edges(" + name + ", " + nodes + ")";
        }
        if (kind instanceof GridKind || kind.item() instanceof ListKind) {
            String rows = counts.next();
            String columns = counts.next();
            return rows + ", " + columns + ", " + name + "[" + rows + "][" + columns + "]";
        }
        if (kind instanceof ListKind) {
            String length = counts.next();
            return length + ", " + name + "[" + length + "]";
        }
        return name;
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

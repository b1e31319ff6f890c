package quiver.workbench.internal.rules;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.rules.kind.GridKind;
import quiver.workbench.internal.rules.kind.Kind;
import quiver.workbench.internal.rules.kind.Layout;
import quiver.workbench.internal.rules.kind.ListKind;
import quiver.workbench.internal.rules.kind.Scale;
import quiver.workbench.internal.rules.kind.TreeKind;
import quiver.workbench.internal.rules.model.Role;
import quiver.workbench.internal.rules.model.RuleFile;

/** What the page offers for a rule file: an input to start from, and a line that reads one. */
record UsualInputs(RuleGame game, RuleFile file) {
    private static final Scale EXAMPLE = new Scale(6, 3, 1, 6);
    private static final Scale NUMBERS = new Scale(1, 1, 2, 20);
    private static final int EXAMPLES_TRIED = 40;
    private static final int EXAMPLES_DRAWN = 4000;
    private static final int DRAWS_A_GROWTH = 400;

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
}

package quiver.workbench.internal.rules.sketch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Term;
import quiver.workbench.internal.expr.NumberedTree;
import quiver.workbench.internal.rules.duel.Duel;
import quiver.workbench.internal.rules.kind.GridKind;
import quiver.workbench.internal.rules.kind.Kind;
import quiver.workbench.internal.rules.kind.Layout;
import quiver.workbench.internal.rules.kind.LetterKind;
import quiver.workbench.internal.rules.kind.ListKind;
import quiver.workbench.internal.rules.kind.PairKind;
import quiver.workbench.internal.rules.kind.Sequences;
import quiver.workbench.internal.rules.kind.TreeKind;
import quiver.workbench.internal.rules.kind.WordKind;
import quiver.workbench.internal.rules.model.State;

/**
 * One part of a position as cells, which are numbered through all its parameters. Rules say only what a move leaves, so the
 * cells that it touches are found by comparing the two.
 */
public final class Sketch {
    private static final int MOST_CELLS = 150;

    public enum Form {
        NUMBER,
        LIST,
        WORD,
        GRID,
        TREE
    }

    /**
     * A parameter's cells.
     *
     * @param shape a grid's length of each row, or a tree's parent of each node
     * @param letters those that a cell may hold
     */
    public record Drawn(String name, Form form, List<String> cells, List<Integer> shape, String letters) {}

    private final Layout layout;
    private final Object[] values;
    private final int term;
    private final int part;
    private final List<Drawn> parameters = new ArrayList<>();
    private final Map<Integer, TreeChanges> trees = new HashMap<>();

    private Sketch(Layout layout, State state, int term, int part) {
        this.layout = layout;
        this.term = term;
        this.part = part;
        values = layout.unpack(state.numbers());
        for (int i = 0; i < values.length; i++) {
            parameters.add(draw(layout.variables().get(i).name(), layout.kinds().get(i), values[i]));
        }
    }

    /** Empty unless the term is of a rule file, and the part small enough to draw. */
    public static Optional<Sketch> of(List<Term<?>> terms, int term, int part) {
        return Duel.rulesOf(terms.get(term))
                .map(rules -> new Sketch(
                        rules.file().stateLayout(),
                        (State) terms.get(term).parts().get(part),
                        term,
                        part))
                .filter(sketch -> sketch.parameters.stream()
                                .mapToInt(each -> each.cells.size())
                                .sum()
                        <= MOST_CELLS);
    }

    public List<Drawn> parameters() {
        return parameters;
    }

    private static Drawn draw(String name, Kind kind, Object value) {
        if (kind instanceof TreeKind tree) {
            NumberedTree nodes = NumberedTree.of((Object[]) value);
            Kind label = tree.label();
            long[] labels = nodes.labels();
            List<String> cells = IntStream.range(0, nodes.size())
                    .mapToObj(node -> label == null || labels == null ? "" : label.print(labels[node], false))
                    .toList();
            List<Integer> parents =
                    IntStream.range(0, nodes.size()).mapToObj(nodes::parent).toList();
            return new Drawn(name, Form.TREE, cells, parents, kind.letters());
        }
        if (kind instanceof GridKind) {
            List<long[]> rows =
                    Arrays.stream((Object[]) value).map(long[].class::cast).toList();
            return new Drawn(
                    name,
                    Form.GRID,
                    rows.stream().flatMap(row -> lettersOf(row).stream()).toList(),
                    rows.stream().map(row -> row.length).toList(),
                    kind.letters());
        }
        if (kind instanceof WordKind) {
            return new Drawn(name, Form.WORD, lettersOf((long[]) value), List.of(), kind.letters());
        }
        if (kind instanceof ListKind || kind instanceof PairKind) {
            List<String> items = Sequences.itemsOf(value).stream()
                    .map(item -> kind instanceof ListKind list ? list.item().print(item, false) : item.toString())
                    .toList();
            return new Drawn(name, Form.LIST, items, List.of(), "");
        }
        return new Drawn(name, Form.NUMBER, List.of(kind.print(value, false)), List.of(), "");
    }

    private static List<String> lettersOf(long[] word) {
        return Arrays.stream(word).mapToObj(LetterKind::text).toList();
    }

    /** Each set of cells by whose change a move of this part could have come about. There are none if it only adds. */
    public List<List<Integer>> touchedBy(Move move) {
        int count = move.replacement().size();
        List<?> left =
                count == 0 ? List.of() : move.result().terms().get(term).parts().subList(part, part + count);
        List<Object[]> results = left.stream()
                .map(state -> layout.unpack(((State) state).numbers()))
                .toList();
        List<List<Integer>> ofStructures = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < values.length; i++) {
            int offset = first;
            for (List<Integer> way : changes(i, results)) {
                List<Integer> cells = way.stream().map(cell -> offset + cell).toList();
                if (parameters.get(i).form == Form.NUMBER) {
                    numbers.addAll(cells);
                } else if (!cells.isEmpty()) {
                    ofStructures.add(cells);
                }
            }
            first += parameters.get(i).cells.size();
        }
        // Beside a list or a board, numbers mostly keep count of what is done there.
        return ofStructures.isEmpty() && !numbers.isEmpty()
                ? List.of(numbers)
                : ofStructures.stream().distinct().toList();
    }

    private List<List<Integer>> changes(int parameter, List<Object[]> results) {
        Kind kind = layout.kinds().get(parameter);
        Drawn before = parameters.get(parameter);
        List<Object> left = results.stream().map(result -> result[parameter]).toList();
        if (kind instanceof TreeKind tree) {
            return trees.computeIfAbsent(parameter, at -> new TreeChanges(tree, (Object[]) values[at]))
                    .leaving(left);
        }
        List<Drawn> after = left.stream().map(value -> draw("", kind, value)).toList();
        if (kind instanceof GridKind) {
            return GridChanges.between(before, after);
        }
        List<List<String>> rows = after.stream().map(Drawn::cells).toList();
        return kind instanceof ListKind list && list.order() != ListKind.Order.AS_GIVEN
                ? RowChanges.inAnyOrder(before.cells, rows)
                : RowChanges.inOrder(before.cells, rows);
    }
}

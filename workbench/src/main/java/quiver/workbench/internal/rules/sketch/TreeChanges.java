package quiver.workbench.internal.rules.sketch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.workbench.internal.expr.NumberedTree;
import quiver.workbench.internal.expr.Trees;
import quiver.workbench.internal.rules.kind.TreeKind;

/** The nodes at which a move may have been made. A move renumbers the nodes, so each usual change is tried at each. */
final class TreeChanges {
    private TreeChanges() {}

    static List<List<Integer>> between(TreeKind kind, Object[] before, List<Object> parts) {
        NumberedTree tree = NumberedTree.of(before);
        List<String> wanted = namesOf(kind, parts);
        if (wanted.equals(namesOf(kind, alone(before)))) {
            return List.of();
        }
        for (IntFunction<List<Object>> change : usualChanges(tree, parts)) {
            List<List<Integer>> nodes = IntStream.range(0, tree.size())
                    .filter(node -> namesOf(kind, change.apply(node)).equals(wanted))
                    .mapToObj(List::of)
                    .toList();
            if (!nodes.isEmpty()) {
                return nodes;
            }
        }
        return List.of();
    }

    /** What each leaves when it is made at a node, the commonest first. */
    private static List<IntFunction<List<Object>>> usualChanges(NumberedTree tree, List<Object> parts) {
        IntFunction<List<Object>> rest =
                node -> node == 0 ? List.of() : alone(tree.without(node).value());
        List<IntFunction<List<Object>>> changes = new ArrayList<>(List.of(rest));
        if (tree.labels() != null && parts.size() == 1) {
            Arrays.stream(Trees.labels((Object[]) parts.get(0)))
                    .distinct()
                    .forEach(label -> changes.add(node -> alone(Trees.relabel(tree.value(), node, label))));
        }
        changes.add(node -> alone(subtree(tree, node)));
        changes.add(node -> subtreesUnder(tree, node, -1));
        changes.add(node -> joined(rest.apply(node), alone(subtree(tree, node))));
        changes.add(node -> joined(rest.apply(node), subtreesUnder(tree, node, -1)));
        changes.add(node -> offThePathTo(tree, node));
        changes.add(node -> alone((node == 0 ? tree : tree.contracted(node)).value()));
        changes.add(node -> alone(tree.rerooted(node).value()));
        return changes;
    }

    private static List<Object> offThePathTo(NumberedTree tree, int node) {
        List<Object> hanging = subtreesUnder(tree, node, -1);
        for (int child = node; child > 0; child = tree.parent(child)) {
            hanging = joined(hanging, subtreesUnder(tree, tree.parent(child), child));
        }
        return hanging;
    }

    private static List<Object> joined(List<Object> some, List<Object> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }

    /** {@code List.of} would take a tree, which is an array, for its items. */
    private static List<Object> alone(Object tree) {
        return List.of(tree);
    }

    private static List<Object> subtreesUnder(NumberedTree tree, int node, int except) {
        return IntStream.range(1, tree.size())
                .filter(child -> tree.parent(child) == node && child != except)
                .<Object>mapToObj(child -> subtree(tree, child))
                .toList();
    }

    /** Its nodes follow the root in the numbering. */
    private static Object[] subtree(NumberedTree tree, int root) {
        int end = root + 1;
        while (end < tree.size() && tree.parent(end) >= root) {
            end++;
        }
        long[] parents = IntStream.range(root, end)
                .mapToLong(node -> node == root ? -1 : tree.parent(node) - root)
                .toArray();
        long[] labels = tree.labels();
        return new NumberedTree(parents, labels == null ? null : Arrays.copyOfRange(labels, root, end)).value();
    }

    private static List<String> namesOf(TreeKind kind, List<Object> trees) {
        return trees.stream()
                .map(tree -> kind.print(kind.canonical(tree), false))
                .sorted()
                .toList();
    }
}

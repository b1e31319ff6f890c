package quiver.workbench.internal.rules.sketch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.workbench.internal.expr.Lists;
import quiver.workbench.internal.expr.NumberedTree;
import quiver.workbench.internal.expr.Trees;
import quiver.workbench.internal.rules.kind.TreeKind;

/** The nodes at which a move may have been made. A move renumbers the nodes, so each usual change is tried at each. */
final class TreeChanges {
    /** A change at any node. What it leaves is named once, since every move of the position is compared with it. */
    private final class Change {
        private final IntFunction<List<Object>> leaves;
        private final Map<Integer, List<String>> names = new HashMap<>();

        Change(IntFunction<List<Object>> leaves) {
            this.leaves = leaves;
        }

        boolean gives(int node, List<String> wanted) {
            return names.computeIfAbsent(node, at -> namesOf(leaves.apply(at))).equals(wanted);
        }
    }

    private final TreeKind kind;
    private final NumberedTree tree;
    private final List<String> unchanged;
    private final Change cut;
    private final Map<Long, Change> relabellings = new HashMap<>();
    /** The commonest first. */
    private final List<Change> rarer;

    TreeChanges(TreeKind kind, Object[] before) {
        this.kind = kind;
        NumberedTree nodes = NumberedTree.of(before);
        tree = nodes;
        unchanged = namesOf(alone(before));
        IntFunction<List<Object>> rest =
                node -> node == 0 ? List.of() : alone(nodes.without(node).value());
        cut = new Change(rest);
        rarer = List.of(
                new Change(node -> alone(subtree(nodes, node))),
                new Change(node -> subtreesUnder(nodes, node, -1)),
                new Change(node -> joined(rest.apply(node), alone(subtree(nodes, node)))),
                new Change(node -> joined(rest.apply(node), subtreesUnder(nodes, node, -1))),
                new Change(node -> offThePathTo(nodes, node)),
                new Change(node -> alone((node == 0 ? nodes : nodes.contracted(node)).value())),
                new Change(node -> alone(nodes.rerooted(node).value())));
    }

    List<List<Integer>> leaving(List<Object> parts) {
        List<String> wanted = namesOf(parts);
        if (wanted.equals(unchanged)) {
            return List.of();
        }
        List<IntPredicate> tests = new ArrayList<>();
        tests.add(node -> cut.gives(node, wanted));
        tests.add(node -> isRelabelled(node, parts, wanted));
        rarer.forEach(change -> tests.add(node -> change.gives(node, wanted)));
        for (IntPredicate test : tests) {
            List<List<Integer>> nodes = IntStream.range(0, tree.size())
                    .filter(test)
                    .mapToObj(List::of)
                    .toList();
            if (!nodes.isEmpty()) {
                return nodes;
            }
        }
        return List.of();
    }

    /** The sums of the labels tell what the new one would be, and most nodes then fail on the labels alone. */
    private boolean isRelabelled(int node, List<Object> parts, List<String> wanted) {
        long[] before = tree.labels();
        if (before == null || parts.size() != 1) {
            return false;
        }
        long[] after = Trees.labels((Object[]) parts.get(0));
        long[] changed = before.clone();
        changed[node] += Arrays.stream(after).sum() - Arrays.stream(before).sum();
        return Arrays.equals(Lists.sorted(changed), Lists.sorted(after))
                && relabellings
                        .computeIfAbsent(
                                changed[node], label -> new Change(at -> alone(Trees.relabel(tree.value(), at, label))))
                        .gives(node, wanted);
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

    private List<String> namesOf(List<Object> trees) {
        return trees.stream()
                .map(each -> kind.print(kind.canonical(each), false))
                .sorted()
                .toList();
    }
}

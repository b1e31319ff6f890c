package quiver.workbench.internal.rules.sketch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import quiver.workbench.internal.expr.NumberedTree;
import quiver.workbench.internal.expr.Trees;
import quiver.workbench.internal.rules.kind.TreeKind;

/** The nodes at which a move may have been made. A move renumbers the nodes, so each usual change is tried at each. */
final class TreeChanges {
    private TreeChanges() {}

    static List<List<Integer>> between(TreeKind kind, Object[] before, List<Object> parts) {
        NumberedTree tree = NumberedTree.of(before);
        List<String> wanted = namesOf(kind, parts);
        if (wanted.equals(namesOf(kind, List.<Object>of(before)))) {
            return List.of();
        }
        long[] labels = parts.size() == 1 && kind.label() != null
                ? Arrays.stream(Trees.labels((Object[]) parts.get(0))).distinct().toArray()
                : new long[0];
        return IntStream.range(0, tree.size())
                .filter(node -> changesAt(tree, node, labels).stream()
                        .anyMatch(changed -> changed.size() == wanted.size()
                                && namesOf(kind, changed).equals(wanted)))
                .mapToObj(List::of)
                .toList();
    }

    /** What is left if the node is cut off, skipped, made the root, relabelled, or taken out alone or with its ancestors. */
    private static List<List<Object>> changesAt(NumberedTree tree, int node, long[] labels) {
        List<List<Object>> changes = new ArrayList<>();
        List<Object> below = subtreesUnder(tree, node, -1);
        changes.add(below);
        if (node > 0) {
            Object[] rest = tree.without(node).value();
            changes.add(List.<Object>of(rest));
            changes.add(List.<Object>of(rest, subtree(tree, node)));
            changes.add(List.<Object>of(subtree(tree, node)));
            changes.add(List.<Object>of(tree.contracted(node).value()));
            changes.add(List.<Object>of(tree.rerooted(node).value()));
            List<Object> pieces = new ArrayList<>(below);
            pieces.add(rest);
            changes.add(pieces);
            List<Object> hanging = new ArrayList<>(below);
            for (int child = node; child > 0; child = tree.parent(child)) {
                hanging.addAll(subtreesUnder(tree, tree.parent(child), child));
            }
            changes.add(hanging);
        }
        for (long label : labels) {
            changes.add(List.<Object>of(Trees.relabel(tree.value(), node, label)));
        }
        return changes;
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

import java.util.ArrayList;
import java.util.List;
import quiver.support.BadInputException;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;

/**
 * AtCoder AGC017 D: cut an edge of a rooted tree, and drop the piece without the root. A vertex is a pair of brackets
 * around its children: {@code quiver solve examples/TreeCutting.java '((()())())'}.
 */
public class TreeCutting implements Ruleset<String> {
    @Override
    public List<String> parse(Words words) {
        String tree = words.require(1, 1, "a tree in brackets, such as (()())").get(0);
        if (!tree.matches("\\([()]*") || endOfVertex(tree, 0) != tree.length()) {
            throw new BadInputException("a tree is one pair of brackets around its subtrees, such as (()())");
        }
        return List.of(tree);
    }

    @Override
    public List<List<String>> options(String tree) {
        List<List<String>> options = new ArrayList<>();
        for (int start = tree.indexOf('(', 1); start > 0; start = tree.indexOf('(', start + 1)) {
            options.add(List.of(tree.substring(0, start) + tree.substring(endOfVertex(tree, start))));
        }
        return options;
    }

    /** The index after the bracket that closes the one at {@code start}, or -1. */
    private static int endOfVertex(String tree, int start) {
        int depth = 0;
        for (int i = start; i < tree.length(); i++) {
            depth += tree.charAt(i) == '(' ? 1 : -1;
            if (depth == 0) {
                return i + 1;
            }
        }
        return -1;
    }
}

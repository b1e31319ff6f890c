package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.ClosedForm;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Words;

/** A token on a graph that is given as each node's successors. It takes a few bytes a node and an edge. */
final class TokenGraph implements ClosedForm<Long> {
    private static final int MOST_NODES = 1_000_000;
    private static final int UNKNOWN = -1;
    private static final int ON_PATH = -2;
    private static final int REACHES_CYCLE = -3;
    private static final int STEPS_BETWEEN_CHECKS = 4096;

    /** The edges of node v are those from {@code firstEdge[v]} up to {@code firstEdge[v + 1]}. */
    private final int[] firstEdge;

    private final IntArrayList targets = new IntArrayList();
    private final int[] values;

    TokenGraph(JudgeInput in, Budget budget) {
        int nodes = (int) in.number(JUDGES.say("nodes"), 0, MOST_NODES);
        Message graph = JUDGES.say("memory.graph");
        Message target = JUDGES.say("node");
        firstEdge = new int[nodes + 1];
        for (int node = 0; node < nodes; node++) {
            for (long left = in.number(JUDGES.say("edges", node), 0); left > 0; left--) {
                // Growing the list holds the old one and a larger one at once.
                budget.requireMemory(3L * Integer.BYTES * targets.size(), graph);
                targets.add((int) in.number(target, 0, nodes - 1));
            }
            firstEdge[node + 1] = targets.size();
        }
        values = new int[nodes];
        Arrays.fill(values, UNKNOWN);
    }

    /** The tokens of the next question, or none after the last. A graph without nodes has no questions. */
    List<Long> readTokens(JudgeInput in) {
        long count = values.length == 0 ? 0 : in.number(JUDGES.say("tokens"), 0);
        return Arrays.stream(in.numbers(count, JUDGES.say("token"), 0, values.length - 1))
                .boxed()
                .toList();
    }

    @Override
    public List<Long> parse(Words words) {
        return List.of(words.longAt(0));
    }

    @Override
    public List<List<Long>> options(Long node) {
        return IntStream.range(firstEdge[node.intValue()], firstEdge[node.intValue() + 1])
                .mapToObj(edge -> List.of((long) targets.getInt(edge)))
                .toList();
    }

    @Override
    public Optional<NimValue> nimValue(Long node, Budget budget) {
        if (values[node.intValue()] == UNKNOWN) {
            search(node.intValue(), budget);
        }
        int value = values[node.intValue()];
        return value < 0 ? Optional.empty() : Optional.of(NimValue.of(value));
    }

    private void search(int root, Budget budget) {
        IntArrayList path = IntArrayList.of(root);
        IntArrayList nextEdges = IntArrayList.of(firstEdge[root]);
        values[root] = ON_PATH;
        for (long steps = 1; !path.isEmpty(); steps++) {
            if (steps % STEPS_BETWEEN_CHECKS == 0) {
                budget.check();
            }
            int node = path.topInt();
            int edge = nextEdges.popInt();
            if (edge == firstEdge[node + 1]) {
                values[path.popInt()] = mex(node);
                continue;
            }
            nextEdges.add(edge + 1);
            int target = targets.getInt(edge);
            if (values[target] == UNKNOWN) {
                values[target] = ON_PATH;
                path.add(target);
                nextEdges.add(firstEdge[target]);
            }
        }
    }

    private int mex(int node) {
        BitSet reached = new BitSet();
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
            int value = values[targets.getInt(edge)];
            if (value < 0) {
                return REACHES_CYCLE;
            }
            reached.set(value);
        }
        return reached.nextClearBit(0);
    }
}

package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quiver.support.Budget;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Winner;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;

/** A case is an acyclic graph and any number of ways to put tokens on it. */
final class TokensFormat extends JudgeFormat {
    private static final Field NODES = Field.number(1, 1000);
    private static final Field EDGES = new Field(0, 4000, 0, NODES.high() * NODES.high());

    TokensFormat() {
        super("hdu-1524", Framing.NONE, FEW, "WIN", "LOSE", NODES, EDGES, new Field(1, 10, 0, NODES.high()));
    }

    @Override
    Position read(JudgeInput in) {
        TokenGraph graph = new TokenGraph(in, Budget.standard());
        return Position.of("graph", graph, graph.readTokens(in));
    }

    /** Edges follow a scrambled order of the nodes, so the numbering is no topological order. */
    @Override
    String write(Case single) {
        int nodes = (int) single.first(0);
        List<BitSet> successors = Stream.generate(BitSet::new).limit(nodes).toList();
        for (long edge : single.field(1)) {
            int a = (int) (edge % nodes);
            int b = (int) ((edge / nodes + a + 1) % nodes);
            boolean forwards = Integer.reverse(a) < Integer.reverse(b);
            if (a != b) {
                successors.get(forwards ? a : b).set(forwards ? b : a);
            }
        }
        StringJoiner lines = new StringJoiner("\n", nodes + "\n", "\n0");
        successors.forEach(
                next -> lines.add(counted(next.stream().asLongStream().toArray(), " ")));
        long[] tokens =
                Arrays.stream(single.field(2)).map(token -> token % nodes).toArray();
        return lines.add(counted(tokens, " ")).toString();
    }

    @Override
    void answerCase(JudgeInput in, long number, Consumer<String> out, Budget budget) {
        TokenGraph graph = new TokenGraph(in, budget);
        Solver solver = new Solver(budget);
        for (List<Long> tokens = graph.readTokens(in); !tokens.isEmpty(); tokens = graph.readTokens(in)) {
            Winner winner = solver.winner(Position.of("graph", graph, tokens));
            if (winner == Winner.DRAW) {
                throw in.error(JUDGES.say("cycle"));
            }
            out.accept(winner == Winner.FIRST ? won : lost);
        }
    }
}

package quiver.workbench.internal.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.support.BadInputException;
import quiver.support.Budget;

class TokenGraphTest {
    private static final JudgeFormat FORMAT = JudgeFormats.named("hdu-1524");

    @Test
    void answersForAChainOfAMillionNodesInLittleMemory() {
        int nodes = 1_000_000;
        StringBuilder input = new StringBuilder(nodes + "\n");
        IntStream.range(1, nodes)
                .forEach(next -> input.append("1 ").append(next).append('\n'));
        input.append("0\n1 0\n1 1\n2 0 2\n0\n");
        assertThat(FORMAT.answer(input.toString(), Budget.standard().withMemory(64 << 20)))
                .isEqualTo("WIN\nLOSE\nLOSE\n");
    }

    @Test
    void agreesWithPlainRecursion() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 50; round++) {
            int nodes = random.nextInt(1, 30);
            int[] values = new int[nodes];
            StringBuilder input = new StringBuilder(nodes + "\n");
            for (int node = 0; node < nodes; node++) {
                int[] targets = node == 0
                        ? new int[0]
                        : random.ints(random.nextInt(5), 0, node).toArray();
                BitSet reached = new BitSet();
                input.append(targets.length);
                for (int target : targets) {
                    input.append(' ').append(target);
                    reached.set(values[target]);
                }
                input.append('\n');
                values[node] = reached.nextClearBit(0);
            }
            int other = random.nextInt(nodes);
            assertThat(FORMAT.answer(input + "2 " + (nodes - 1) + " " + other + " 0", Budget.standard()))
                    .isEqualTo(values[nodes - 1] == values[other] ? "LOSE\n" : "WIN\n");
        }
    }

    @Test
    void refusesACycleOnlyWhereItDrawsTheGame() {
        String graph = "4\n1 1\n1 0\n2 0 3\n0\n";
        assertThat(FORMAT.answer(graph + "1 3\n1 2\n0", Budget.standard())).isEqualTo("LOSE\nWIN\n");
        assertThatThrownBy(() -> FORMAT.answer(graph + "1 0\n0", Budget.standard()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("cycle");
    }
}

package quiver.app.impartial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.app.Run;

class TableRequirementsTest {
    private static final String DIVISOR = "../examples/subtract-divisor.game";

    /** Its moves divide by k, which it requires to be at least 1. */
    private static final String STRANGE_NIM = "../examples/more/strange-nim.game";

    @Test
    void marksInvalidPositionsInTextAndLeavesThemOutOfTheSummary() {
        assertThat(Run.of("table", DIVISOR, "--to", "4").answer())
                .contains("0 |  x  0  0  0  1", "x marks the positions that break a require line (1)")
                .contains("Losing positions (3): 1 2 3");
        assertThat(Run.of("table", DIVISOR, "--to", "4", "--lang", "zh").answer())
                .contains("x 表示不满足 require 的局面");
    }

    @Test
    void onlyAddsToCsvAndJson() {
        assertThat(Run.of("table", DIVISOR, "--to", "1", "--csv").answer())
                .endsWith("n,value,outcome,valid\n0,0,P,false\n1,0,P,true\n");
        assertThat(Run.of("table", DIVISOR, "--to", "4", "--json").json())
                .containsEntry("values", List.of(0, 0, 0, 0, 1))
                .containsEntry("losing", List.of(0, 1, 2, 3))
                .containsEntry("invalid", List.of(0))
                .containsEntry("invalidCount", 1);
        assertThat(Run.of("table", "kayles", "--to", "4", "--json").json()).doesNotContainKey("invalid");
    }

    @Test
    void rulesMayFailWhereTheyForbid() {
        assertThat(Run.of("table", STRANGE_NIM, "--to", "1", "--csv").answer())
                .endsWith("0,0,,,false\n0,1,0,P,true\n1,0,,,false\n1,1,1,N,true\n");
        assertThat(Run.of("table", STRANGE_NIM, "--to", "1", "--json").answer())
                .contains("\"values\":[[null,0],[null,1]]", "\"invalid\":[[0,0],[1,0]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {DIVISOR, STRANGE_NIM})
    void plotsGiveThemAColourOfTheirOwn(String game, @TempDir Path folder) throws IOException {
        Path plot = folder.resolve("plot.svg");
        Run.of("table", game, "--to", "9", "--svg", plot.toString()).answer();
        assertThat(Files.readString(plot)).contains("breaks require").doesNotContain("no finite value");
    }
}

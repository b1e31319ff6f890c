package quiver.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import quiver.app.server.http.Server;

class BoardRoutesTest {
    private static final Client CLIENT = new Client(Server.start(0, Routes.all()));
    private static final String SUM = "Domineering(\"..#.|..#.\") + Nim(2)";

    @AfterAll
    static void stop() {
        CLIENT.server().close();
    }

    @Test
    void aSumIsListedValuedAndPlayed() {
        assertThat(CLIENT.answer("boards/list").get("rulesets"))
                .asInstanceOf(LIST)
                .hasSize(11);
        assertThat(CLIENT.answer("boards/position", "position", SUM, "first", "right")
                        .get("parts")
                        .toString())
                .contains("name=a1-b1", "text=2: Nim(2) -> 1")
                .doesNotContain("a2-a1");
        assertThat(CLIENT.answer("boards/move", "position", SUM, "part", 1, "to", "1"))
                .containsEntry("to", List.of("Nim(1)"));
        assertThat(CLIENT.answer("boards/choose", "position", SUM)).containsEntry("winner", "first");
        assertThat(CLIENT.answer("boards/values", "position", SUM).get("parts").toString())
                .contains("{term=0, cells=[3, 7], value=1, mean=1}", "cells=[0, 1, 4, 5], value=+-1", "value=*2");
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        assertThat(CLIENT.refusal(400, "boards/position", "position", "Clobber(\"xq\")", "lang", "zh"))
                .contains("'q'")
                .doesNotContain("letters");
        assertThat(CLIENT.refusal(400, "boards/move", "position", SUM, "to", "a1-b1"))
                .contains("not a legal move");
        assertThat(CLIENT.refusal(400, "boards/choose", "position", "Cram(1,1)"))
                .contains("over");
        assertThat(CLIENT.refusal(422, "boards/position", "position", "Cram(11,11)" + "+Cram(11,11)".repeat(5)))
                .contains("600");
        assertThat(CLIENT.refusal(400, "learn/exercise", "step", 99)).contains("\"step\"");
        assertThat(CLIENT.refusal(400, "learn/exercise", "track", "chess")).contains("heaps");
    }

    @Test
    void rulesWithoutALawGetASearchInTheirJudgesFormat() {
        String rules = "game g(n)\nmove k in 1..isqrt(n) -> (n - k*k)\noutput \"Ann\", \"Ben\"";
        assertThat(CLIENT.answer("workbench/search", "rules", rules)
                        .get("programs")
                        .toString())
                .contains("cpp=", "java=", "python=", "Ann");
    }
}

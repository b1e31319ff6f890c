package quiver.app.server.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import quiver.app.server.Client;
import quiver.app.server.Routes;
import quiver.app.server.http.Server;

class WorkbenchRoutesTest {
    private static final String TAKE = "game take(n, k)\nmove i in 1..min(n, k) -> (n - i, k)";

    private static final Client CLIENT = new Client(Server.start(0, Routes.all()));

    @AfterAll
    static void stop() {
        CLIENT.server().close();
    }

    @Test
    void everyExampleIsServedAndCompiles() throws IOException {
        Map<?, ?> examples = (Map<?, ?>) CLIENT.answer("workbench/examples").get("examples");
        try (var files = Files.walk(Path.of("..", "examples"))) {
            assertThat(examples).hasSize((int)
                    files.filter(file -> file.toString().endsWith(".game")).count());
        }
        examples.values()
                .forEach(rules -> assertThat(CLIENT.answer("workbench/rules", "rules", rules))
                        .containsKey("parameters"));
    }

    @Test
    void rulesGiveTheirParametersOrThePlaceOfTheirError() {
        assertThat(CLIENT.answer("workbench/rules", "rules", TAKE))
                .containsAllEntriesOf(Map.of("name", "take", "parameters", List.of("n", "k"), "settings", List.of("k")))
                .containsEntry("input", "n, k");
        assertThat((String) CLIENT.answer("workbench/rules", "rules", TAKE + "\nrequire n > 100", "set", List.of("k=9"))
                        .get("example"))
                .matches("\\d{3,} 9");
        assertThat(CLIENT.refusal(400, "workbench/rules", "rules", "game g(n)\nmove -> (m)"))
                .startsWith("rules:2:10: ");
        assertThat(CLIENT.refusal(400, "workbench/rules", "rules", "../examples/squares.game"))
                .startsWith("rules:1:");
    }

    @Test
    void aTableComesWithItsPlot() {
        var table = CLIENT.answer("workbench/table", "rules", TAKE, "set", List.of("k=2"), "to", 4, "lang", "zh");
        assertThat(table).containsEntry("values", List.of(0, 1, 2, 0, 1));
        assertThat((String) table.get("plot")).startsWith("<svg").contains("take, k=2 的 SG 值");
        assertThat(CLIENT.refusal(422, "workbench/table", "rules", TAKE, "to", 500))
                .contains("250,000");
    }

    @Test
    void aGuessComesWithItsPrograms() {
        var guess = CLIENT.answer("workbench/guess", "rules", TAKE, "set", List.of("k=2"), "lang", "zh");
        assertThat(guess.get("laws").toString()).contains("g(n) = n % 3", "周期为 3", "proved");
        assertThat(((Map<?, ?>) guess.get("programs")).get("python").toString()).contains("def grundy(n)");
    }

    @Test
    void rulesOverListsHaveALawAndItsPrograms() {
        String nim = "game nim(a: bag)\nmove i in 0..len(a)-1, k in 0..a[i]-1 -> (replace(a, i, k))";
        var guess = CLIENT.answer("workbench/guess", "rules", nim, "lang", "zh");
        assertThat(guess).containsEntry("search", false).containsKeys("losingBySize", "nearest");
        assertThat(guess.get("laws").toString()).contains("formula=xor(a)", "a 的异或和");
        assertThat(((Map<?, ?>) guess.get("programs")).get("java").toString()).contains("grundy(List<Long> a)");
    }

    @Test
    void aValueComesWithItsThermographAndComparison() {
        var value = CLIENT.answer("workbench/value", "expression", "{2||1|0}", "compare", "0");
        assertThat(value).containsEntry("mean", "5/4").containsEntry("comparison", ">");
        assertThat((String) value.get("plot")).contains("temperature 3/4");
        assertThat(CLIENT.answer("workbench/value", "expression", "g := {3|1}; g.Cool(1)"))
                .containsEntry("value", "2*");
        assertThat(CLIENT.refusal(400, "workbench/value", "expression", "g")).contains("has no value");
        assertThat(CLIENT.refusal(400, "workbench/value", "expression", "1 < 2"))
                .contains("a game is needed");
        assertThat(CLIENT.refusal(400, "workbench/value", "expression", "1", "compare", "{1|"))
                .startsWith("compare: column");
    }
}

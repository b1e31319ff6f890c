package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import quiver.app.report.Json;

/** What a released page left in a browser, and the links that it gave, open whole. */
class ReleasedPageTest {
    private static final String RULES = "# 取石子\ngame take(n, k)\nmove j in 1..k if j <= n -> (n - j, k)";
    private static final String GRAPH = "a b\nb 终点\na 终点";

    @RegisterExtension
    final Browser browser = new Browser();

    private static Map<String, Object> released(String name) throws IOException {
        try (InputStream in = ReleasedPageTest.class.getResourceAsStream("/released/cd2b642/page/" + name)) {
            return Json.read(in.readAllBytes());
        }
    }

    @Test
    void theStorageOfEveryViewOpens() throws IOException {
        browser.openAfresh("amazons", released("local-storage.json"));
        browser.find("html[data-theme=dark]");
        browser.awaitValue("#az-fen", "3q2q3/7*2/10/q2Q2*3/10/7q2/Q8Q/10/10/*5Q3 w");
        browser.click("#az-leave");
        browser.awaitMoves(2);
        browser.find("[data-square=a4].az-chosen");
        assertThat(browser.find("#az-show-territory").isSelected()).isTrue();
        assertThat(browser.texts(".az-move")).containsExactly("d1-d7/g7", "j7-h5/h9", "1… a7-b7/c7", "a4-a3/a2");
        assertThat(browser.texts(".az-comment")).containsExactly("a strong start", "或者这样");
        browser.click("#az-share");
        browser.await("the result", () -> browser.value("#az-written").contains("[Result \"1-0\"]"));
        assertThat(browser.value("#az-written")).contains("[White \"甲队\"]", "[Black \"José\"]");

        browser.reload();
        browser.click("#az-open");
        assertThat(browser.value("#az-pasted")).startsWith("(;GM[18]PB[Ann]");
        assertThat(browser.all("#az-archive li")).hasSize(2);
        browser.click(".close");
        assertThat(browser.documents())
                .containsExactlyInAnyOrder(
                        "3q2q3/7*2/10/q2Q2*3/10/7q2/Q8Q/10/10/*5Q3 w",
                        "甲队 – José · 1-0 · 3 moves",
                        "Cy – Di · 1 move",
                        "White – Black · 2 moves",
                        "graph a + nim 3 · misère · 2 moves",
                        "graph a + nim 3 · misère · 0 moves",
                        "squares(n)",
                        "take(n, k)",
                        "{2|0} + 1, H = {2|2}");
        browser.openDocument("White – Black");
        browser.awaitText("#az-verdict", "e6-e3/e5");
        assertThat(browser.texts(".az-move")).containsExactly("b1-b4/c4?", "e6-e3/e5");

        browser.open("games");
        browser.awaitPosition("graph a + nim 2");
        assertThat(browser.find("#game-status h2").getText()).isEqualTo("Second to move misère");
        assertThat(browser.value("#game-graph")).isEqualTo(GRAPH);
        browser.click("#redo");
        browser.awaitPosition("graph a + nim 1");
        assertThat(browser.texts("#game-moves li")).containsExactly("First Nim 3 → 2", "Second Nim 2 → 1");

        browser.open("rules");
        assertThat(browser.value("#rules-text")).contains("game squares(n)");
        browser.openDocument("take(n, k)");
        browser.awaitValue("#rules-text", RULES);

        browser.open("values");
        assertValuesOpened();
    }

    @Test
    void linksOpenAndKeepWhatTheStorageHeld() throws IOException {
        Map<String, Object> links = released("links.json");
        Map<String, Object> stored = new HashMap<>(released("local-storage.json"));
        stored.remove("quiver.v1.values");
        browser.openAfresh((String) links.get("amazons"), stored);
        browser.awaitMoves(2);
        assertThat(browser.texts(".az-move")).containsExactly("d1-d7/g7", "j7-h5/h9", "a4-a3/a2");
        assertThat(browser.documents()).contains("甲队 – José · 1-0 · 3 moves");

        browser.open((String) links.get("games"));
        browser.awaitPosition("graph a + nim 2");
        assertThat(browser.find("#game-status h2").getText()).isEqualTo("Your move misère");
        assertThat(browser.value("#game-graph")).isEqualTo(GRAPH);
        browser.open((String) links.get("play"));
        browser.awaitPosition("rules 12 2");
        assertThat(browser.value("#game-rules")).isEqualTo(RULES);
        browser.openDocument("graph a + nim 3 · misère · 2 moves");
        browser.awaitText("#game-moves", "Nim 3 → 2");

        browser.open((String) links.get("rules"));
        browser.awaitValue("input[name=k]", "2");
        assertThat(browser.value("#rules-text")).isEqualTo(RULES);
        assertThat(browser.value("#rules-to")).isEqualTo("12");
        browser.awaitText("#rules-table", "1 0 2 1 0 2");
        browser.awaitText("#program", "def ");

        browser.open((String) links.get("values"));
        assertValuesOpened();
    }

    private void assertValuesOpened() {
        browser.awaitText("#value-form", "{3|1}");
        assertThat(browser.value("#value-compare")).isEqualTo("{2|2}");
    }
}

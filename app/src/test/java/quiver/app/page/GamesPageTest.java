package quiver.app.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class GamesPageTest {
    /** A position, the spots that make one move in it, and the position after that move. */
    private static final String MOVES = """
            nim 3 4 5              | 2:1             | nim 3 4 1
            bash:3 7               | 0:4             | bash:3 4
            subtraction:1,3,4 7    | 0:3             | subtraction:1,3,4 3
            fibonacci 12           | 0:9             | fibonacci 9 6
            wythoff 5 7            | 0:1 3           | wythoff 1 3
            ring:2 6               | 0:5;0:0         | row:2 4
            row:3 8                | 0:1;0:3         | row:3 1 4
            staircase 0 2 3        | 0:2.1           | staircase 0 4 1
            kayles 7 2             | 0:5;0:5         | kayles 5 1 2
            dawson-chess 7         | 0:3;0:1         | dawson-chess 1 3
            dawson-kayles 6        | 0:0;0:1         | dawson-kayles 4
            octal:0.156 6          | 0:1;0:2         | octal:0.156 1 3
            grundy 7               | 0:gap2          | grundy 2 5
            colouring HT/TT        | 0:2,2;0:1,2     | colouring HH/TH
            splitting 1 0 2        | 0:0;0:2;0:1     | splitting 0 1 3
            graph a b              | 0:b;0:e         | graph a e
            nim 2 + wythoff 1 1    | 1:0 0           | nim 2 + wythoff 0 0
            """;

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void everyGameIsPlayedByClickingItsPicture() {
        browser.open("games");
        browser.click("#game-side option[value=both]");
        for (String line : MOVES.lines().toList()) {
            String[] columns = line.split(" *\\| *", -1);
            start(columns[0]);
            for (String spot : columns[1].split(";", -1)) {
                browser.clickSpot(spot);
            }
            browser.all(".flip").forEach(flip -> browser.click(".flip"));
            browser.awaitPosition(columns[2]);
        }
        assertThat(browser.find("#game-moves").getText())
                .contains("in game 2, Wythoff's queen: take 1 from both heaps (1 1 → 0 0)");
    }

    @Test
    void aGameAgainstTheComputerHasHintsUndoAndSurvivesAReload() throws IOException {
        browser.open("games?position=nim+1+3");
        browser.awaitText("#why", "take 2 from heap 2");
        browser.click("#game-hint");
        browser.awaitText("#game-status", "A winning move");
        assertThat(browser.all(".spot.hinted")).hasSize(2);
        browser.photograph("games");

        browser.clickSpot("0:0");
        browser.awaitText("#game-status", "The computer wins");
        browser.reload();
        browser.awaitText("#game-moves", "take 3 from heap 2 (3 → 0)");
        browser.click("#undo");
        browser.awaitPosition("nim 1 3");

        browser.find("[data-spot='1:0']").sendKeys(Keys.ARROW_UP);
        browser.press(Keys.ENTER);
        browser.awaitText("#game-moves", "(1 → 0)");
        browser.find("#pictures[data-ready=true]");
        browser.press(Keys.ARROW_RIGHT, Keys.ENTER);
        browser.awaitText("#game-status", "You win");

        browser.click("#language");
        browser.awaitText("#game-moves", "尼姆游戏 1 → 0");
        browser.click("#game-misere");
        browser.awaitText("#game-status", "电脑获胜");
        browser.click("#game-side option[value=second]");
        browser.click("#game-start");
        browser.awaitText("#game-moves", "从第 2 堆取 3 个");
        browser.awaitText("#verdict", "必败");
        browser.clickSpot("0:0");
        browser.awaitText("#game-status", "电脑获胜");
        browser.type("#game-position", "尼姆 3 4 五", Keys.ENTER);
        browser.awaitText(".error", "五");
        assertThat(browser.find(".error").getText()).doesNotContainPattern("[a-z]{4}");
    }

    @Test
    void aGraphIsReadAsOnTheCommandLineAndADrawNamesItsMove() {
        browser.open("games", "position", "graph 1", "graph", "4 4\n1 2\n2 3\n3 1\n3 4");
        browser.awaitText("#verdict", "wins");
        browser.open("games", "position", "graph a", "graph", "a c\na b\nb a\nc d\nc e\ne f\nf e");
        browser.awaitText("#why", "holds the draw, though others may lose: move token 1 from a to b");
        browser.awaitText("#why", "inf for infinite");
    }

    @Test
    void longNamesLeaveTheArrowsFreeAndCoinsHaveCoordinates() {
        browser.open(
                "games", "position", "graph start", "graph", "start 很长很长的名字\n很长很长的名字 the_very_end\nthe_very_end start");
        browser.awaitPosition("graph start");
        assertThat(browser.driver().executeScript("""
                        return [...document.querySelectorAll('.graph svg > path')].flatMap((edge) => [0, 0.25, 0.5, 0.75, 1].map((share) => {
                          const { x, y } = edge.getPointAtLength(share * edge.getTotalLength()).matrixTransform(edge.getScreenCTM());
                          return document.elementFromPoint(x, y).closest('.vertex') !== null;
                        }));"""))
                .asInstanceOf(LIST)
                .hasSize(15)
                .containsOnly(false);
        browser.open("games", "position", "colouring HTH/TTH");
        browser.awaitPosition("colouring HTH/TTH");
        assertThat(browser.texts(".coins small")).containsExactly("", "1", "2", "3", "1", "2");
    }

    @Test
    void theMoveListFollowsTheNewestMoveAndExplainsFibonaccisLimit() {
        browser.open("games", "position", "fibonacci 20", "side", "both");
        for (int left = 19; left > 5; left--) {
            browser.clickSpot("0:" + left);
            browser.awaitPosition("fibonacci " + left + " 2");
        }
        assertThat(browser.find("#game-moves [aria-current]").getText()).contains("the next limit is 2");
        assertThat(browser.driver().executeScript("""
                        const list = document.getElementById('game-moves');
                        return list.scrollTop > 0 && list.scrollTop + list.clientHeight >= list.scrollHeight - 2;""")).isEqualTo(true);
    }

    @Test
    void theMisereBoxTellsTheTruthAndAGameThatLeavesNothingIsNotNim() {
        browser.open("games", "position", "nim 2", "misere", "1");
        browser.find("#game-status .badge");
        browser.type("#game-position", "nmi 2");
        browser.click("#game-misere");
        browser.await("normal play", () -> browser.all("#game-status .badge").isEmpty());
        assertThat(browser.find("#game-misere").isSelected()).isFalse();

        browser.open("games", "position", "rules 2", "rules", "game g(n)\nmove -> ()\nmisere");
        browser.find("#game-misere:checked:disabled");
        browser.click(".choices button");
        browser.awaitText("#game-status", "The computer wins");
        assertThat(browser.find("#pictures").getText()).isEqualTo("Nothing is left.");
        assertThat(browser.find("#game-misere").isSelected()).isTrue();
    }

    @Test
    void listsWordsGridsAndTreesArePlayedByClickingTheirCells() throws IOException {
        String moves = """
                candy    | 1 3 5            | 0:0      | rules 2 4
                pairs    | 011010           | 0:3;0:4  | rules 0110
                ends     | 3 9 2 5          | 0:3      | rules 3 9 2
                dominoes | .../...          | 0:4;0:1  | rules ./. + rules ./.
                leaves   | (()(()))         | 0:3      | rules (()())
                """;
        for (String line : moves.lines().toList()) {
            String[] columns = line.split(" *\\| *", -1);
            String rules = Files.readString(Path.of("..", "examples", columns[0] + ".game"));
            browser.open("games", "position", "rules " + columns[1], "rules", rules, "side", "both");
            for (String spot : columns[2].split(";", -1)) {
                browser.clickSpot(spot);
            }
            browser.find("#pictures[data-position='" + columns[3] + "']");
            assertThat(browser.all(".game")).hasSize(1);
        }
        String splitting = "game g(s: word)\nmove if len(s) > 2 -> (s[:1]) + (s[2:])\nmove if len(s) == 1 -> ()";
        browser.open("games", "position", "rules abc + nim 2", "rules", splitting, "side", "both");
        browser.clickSpot("0:1");
        browser.awaitPosition("rules a + rules c + nim 2");
        browser.clickSpot("0:0");
        browser.awaitText("#game-moves li:nth-child(2)", "Your rules");
        browser.find("#pictures[data-ready=true]");
        assertThat(browser.texts(".game h3")).hasSize(2).last().asString().endsWith("Nim");
    }

    @Test
    void hugeNumbersAreTypedAndMistakesCostNothing() {
        browser.open("games?position=" + URLEncoder.encode("bash:3 10^18+2", UTF_8));
        browser.awaitPosition("bash:3 1000000000000000002");
        assertThat(browser.all(".numbers button")).hasSize(3);

        start("nim 1000000 999");
        browser.find(".numbers input").sendKeys("2000000", Keys.ENTER);
        browser.awaitText(".error", "not legal");
        type(".numbers input", "5");
        browser.awaitPosition("nim 5 5");
        type("#game-position", "nmi 3");
        browser.awaitText(".error", "unknown game");
        browser.awaitPosition("nim 5 5");
    }

    private void start(String position) {
        type("#game-position", position);
        browser.await("a new game", () -> browser.all("#game-moves").isEmpty());
        browser.find("#pictures[data-ready=true][data-position^='" + position + "']");
    }

    private void type(String field, String text) {
        browser.find(field).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
    }
}

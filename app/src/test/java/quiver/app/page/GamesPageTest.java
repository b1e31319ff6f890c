package quiver.app.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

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
        assertThat(browser.find("#game-moves").getText()).contains("wythoff 1 1 → 0 0");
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
        browser.awaitText("#game-moves", "nim 3 → 0");
        browser.click("#game-undo");
        browser.awaitPosition("nim 1 3");

        browser.find("[data-spot='1:0']").sendKeys(Keys.ARROW_UP);
        new Actions(browser.driver()).sendKeys(Keys.ENTER).perform();
        browser.awaitText("#game-moves", "nim 1 → 0");
        browser.find("#pictures[data-ready=true]");
        new Actions(browser.driver()).sendKeys(Keys.ARROW_RIGHT, Keys.ENTER).perform();
        browser.awaitText("#game-status", "You win");

        browser.click("#language");
        browser.click("#game-misere");
        browser.click("#game-side option[value=second]");
        browser.awaitText("#game-moves", "nim 3 → 0");
        browser.awaitText("#why", "必败");
        browser.clickSpot("0:0");
        browser.awaitText("#game-status", "电脑获胜");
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

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** The main path of each view, in one visit. */
class FirefoxPageTest {
    @RegisterExtension
    final Browser browser = Browser.firefox();

    @Test
    void everyViewIsPlayedUndoneKeptAndShared() throws IOException {
        browser.open("amazons");
        browser.click("[data-square=d1].az-draggable");
        browser.click("[data-square=d7].az-target");
        browser.click("[data-square=g7].az-aim");
        browser.awaitMoves(2);
        browser.screenshot("firefox-amazons");
        browser.click("#undo");
        browser.awaitMoves(0);

        browser.open("games?position=nim+1+3");
        browser.awaitText("#verdict", "Take 2 from heap 2");
        browser.screenshot("firefox-games");
        browser.clickSpot("1:1");
        browser.find("#game-moves li:nth-child(2)");
        browser.click("#pictures[data-ready=true] .spot[aria-disabled=false]");
        browser.awaitText("#game-status", "You win");
        String link = browser.copiedLink();

        browser.open("boards");
        browser.find(".diagram .part");
        browser.screenshot("firefox-boards");
        browser.click("#board-best button");
        browser.find(".laid.right");

        browser.open("rules");
        browser.type("#rules-text", "game mine(s: word \"ab\")\nmove if len(s) > 0 -> (s[1:])");
        browser.awaitText("#law-sentence", "length");
        browser.screenshot("firefox-rules");
        browser.click(".preview:not(.stale) .cell[aria-disabled=false]");
        browser.find("#game-moves li");

        browser.open("values");
        browser.type("#value-expression", "^ + ^", Keys.TAB);
        browser.awaitText("#value-form", "^^");
        browser.open("learn");
        browser.clickSpot("0:6");
        browser.awaitText("#verdict", "still winning");
        browser.screenshot("firefox-learn");
        assertThat(browser.takeErrors()).isEmpty();

        browser.reload();
        browser.openDocument("mine(");
        assertThat(browser.value("#rules-text")).contains("s[1:]");
        browser.open(link);
        browser.awaitText("#game-status", "You win");
    }
}

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** No step costs a Nim game, typed rules or an expression, and no tab costs another its work. */
class KeptWorkPageTest {
    private static final String OWN_RULES = "game own(n)\nmove if n > 0 -> (n - 1)";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void whatTwoTabsMadeIsThereAfterBothHaveClosed() {
        var driver = browser.driver();
        String blank = driver.getWindowHandle();
        List<String> tabs = List.of(newTab(), newTab());
        List<String> moves = List.of("d1-d7/g7", "g1-g6/e6");
        for (int tab = 0; tab < 2; tab++) {
            driver.switchTo().window(tabs.get(tab));
            browser.open("amazons?moves=" + moves.get(tab));
            browser.awaitMoves(1);
            browser.open("amazons?moves=" + moves.get(tab).replace('/', '(') + ")+j7-j8/j9");
            browser.awaitMoves(2);
            browser.paste("(;GM[18]PB[tab" + tab + "];B[agahai])");
            browser.awaitText(".az-player", "tab" + tab);
            browser.open("games?position=nim+" + (7 + tab));
            browser.awaitPosition("nim " + (7 + tab));
            browser.open("rules");
            browser.type("#rules-text", "game tab" + tab + "(n)");
            browser.open("values");
            browser.type("#value-expression", "*" + (7 + tab));
        }
        tabs.forEach(tab -> driver.switchTo().window(tab).close());
        driver.switchTo().window(blank);

        browser.open("amazons");
        browser.awaitText(".az-player", "tab1");
        assertThat(browser.documents()).hasSize(12);
        browser.openDocument("tab0 – Black");
        browser.awaitText(".az-player", "tab0");
        browser.openDocument("nim 7");
        browser.awaitPosition("nim 7");
        browser.openDocument("tab0(n)");
        browser.awaitValue("#rules-text", "game tab0(n)");
        browser.openDocument("*7");
        browser.awaitText("#value-form", "*7");
    }

    @Test
    void twoTabsOnOneDocumentPartWays() {
        browser.open("values");
        browser.type("#value-expression", "*5");
        String first = browser.driver().getWindowHandle();
        browser.driver().switchTo().newWindow(WindowType.TAB);
        browser.open("values");
        browser.find("#value-expression").sendKeys("+1");
        browser.driver().switchTo().window(first);
        browser.reload();
        browser.find("#value-expression").sendKeys("+2");
        assertThat(browser.documents()).containsExactly("*5+2", "*5+1");
    }

    @Test
    void aDocumentIsNamedDatedDeletedAndBroughtBackWithItsHistory() throws IOException {
        browser.open("rules", "rules", OWN_RULES);
        browser.click("#rules-misere");
        browser.find("#rules-text").sendKeys(" # more");
        browser.click("#documents");
        assertThat(browser.find("#document-list time").getText()).containsPattern("20\\d\\d");
        browser.click("#document-list .rename");
        browser.type("#document-name", "<b>作业 3", Keys.ENTER);
        browser.photograph("documents");
        browser.click("#document-list .delete");
        browser.click("#document-list .restore");
        browser.click(".close");
        browser.reload();
        browser.openDocument("<b>作业 3");
        String link = browser.copiedLink();

        browser.click("#undo");
        browser.awaitValue("#rules-text", OWN_RULES);
        browser.find("#rules-text").sendKeys(Keys.chord(Keys.CONTROL, "z"));
        browser.find("#rules-misere:not(:checked)");
        browser.click("#redo");
        browser.click("#redo");
        browser.awaitValue("#rules-text", OWN_RULES + " # more");

        browser.openAfresh(link, Map.of());
        browser.find("#rules-misere:checked");
        assertThat(browser.documents()).containsExactly("<b>作业 3");
        browser.open(link.substring(0, link.indexOf("more")));
        browser.awaitText(".alert", "cut short");
        assertThat(browser.value("#rules-text")).endsWith("# more");
    }

    private String newTab() {
        browser.driver().switchTo().newWindow(WindowType.TAB);
        browser.open("amazons");
        browser.awaitMoves(0);
        return browser.driver().getWindowHandle();
    }

    @Test
    void aLinkHoldsTheTurnThePlayersAndTheMoves() {
        browser.open("games?position=bash:1+3");
        browser.clickSpot("0:2");
        browser.awaitPosition("bash:1 1");
        browser.clickSpot("0:0");
        browser.awaitText("#game-status", "You win");
        List<String> moves = browser.texts("#game-moves li");
        String won = browser.copiedLink();
        browser.click("#game-side option[value=both]");
        browser.click("#undo");
        browser.awaitPosition("bash:1 1");
        browser.click("#undo");
        browser.awaitPosition("bash:1 2");
        String takenBack = browser.copiedLink();

        browser.openAfresh(won, Map.of());
        browser.awaitText("#game-status", "You win");
        assertThat(browser.texts("#game-moves li")).hasSize(3).isEqualTo(moves);
        browser.open(takenBack);
        browser.awaitText("#game-status", "Second to move");
        browser.click("#redo");
        browser.awaitPosition("bash:1 1");
        browser.open(won.substring(0, won.length() - 9));
        browser.awaitText(".error", "cut short");
        browser.awaitPosition("bash:1 1");
    }

    @Test
    void aDoubleClickMakesOneMoveAndWhateverReplacesTheGameKeepsIt() {
        browser.open("games?position=wythoff+12+12");
        browser.click("#game-side option[value=both]");
        browser.doubleClick(
                "[data-spot='0:7 7'][aria-disabled=false]", "[data-ready=true][data-position='wythoff 7 7']");
        assertThat(browser.texts("#game-moves li")).containsExactly("First take 5 from both heaps (12 12 → 7 7)");

        assertThat(browser.all("#pictures .square")).hasSize(13 * 13);
        browser.click("#game-misere");
        browser.find("#game-status .badge");
        browser.awaitPosition("wythoff 7 7");
        browser.click("#undo");
        browser.find("#game-misere:not(:checked)");
        assertThat(browser.all("#game-moves li")).hasSize(1);
        browser.open("games?position=kayles+5");
        browser.click("#game-side option[value=both]");
        browser.doubleClick("[data-spot='0:0'][aria-disabled=false]", ".picked");
        browser.awaitPosition("kayles 4");
        takeBackTheGame();

        browser.type("#game-position", "graph x");
        browser.type("#game-graph", "x y");
        browser.open("rules");
        browser.click("#rules-play");
        browser.find("#pictures[data-position^=rules]");
        browser.click("#undo");
        browser.awaitPosition("wythoff 7 7");
        browser.awaitValue("#game-graph", "x y");
    }

    private void takeBackTheGame() {
        browser.openDocument("wythoff 12 12 · 1 move");
        browser.awaitPosition("wythoff 7 7");
        assertThat(browser.all("#game-moves li")).hasSize(1);
    }

    @Test
    void typedRulesOutliveEditedExamplesAndLinks() {
        browser.open("rules");
        browser.type("#rules-text", OWN_RULES);
        browser.click("#rules-example option[value=squares]");
        browser.find("#rules-text").sendKeys(" ");
        browser.openDocument("own(n)");
        browser.awaitValue("#rules-text", OWN_RULES);

        browser.click("#rules-example option[value=halve]");
        browser.find("#rules-text").sendKeys("# mine");
        browser.open("rules?rules=game+linked(n)");
        browser.awaitValue("#rules-text", "game linked(n)");
        browser.find("#rules-text").sendKeys(" ");
        browser.reload();
        browser.openDocument("own(n)");
        browser.awaitValue("#rules-text", OWN_RULES);
        browser.openDocument("halve(n)");
        assertThat(browser.value("#rules-text")).endsWith("# mine");

        browser.open("values");
        browser.type("#value-expression", "{5|1}");
        browser.click(".value-examples button");
        browser.openDocument("{5|1}");
        browser.awaitValue("#value-expression", "{5|1}");
    }

    @Test
    void aSettingHoldsOnlyWhileItsBoxIsThere() {
        browser.open("rules");
        browser.type("#rules-text", "game g(n, constructor)\nmove if n > 0 -> (n - 1, constructor)");
        browser.find("input[name=n]").sendKeys("7");
        browser.awaitText(".rules-table h2", "7");
        browser.type("#rules-text", "game g(n)\nmove k in 1..2 if k <= n -> (n - k)", Keys.ENTER);
        browser.awaitText("#rules-table", "0 1 2 0 1 2");
        browser.reload();
        browser.awaitText("#rules-table", "0 1 2 0 1 2");
        browser.open(browser.copiedLink());
        browser.awaitText("#rules-table", "0 1 2 0 1 2");
    }
}

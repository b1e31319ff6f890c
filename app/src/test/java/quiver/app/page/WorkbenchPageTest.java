package quiver.app.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class WorkbenchPageTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void typedRulesLeadToAProgramAndAGame() throws IOException {
        browser.open("rules");
        browser.find("#rules-text")
                .sendKeys(Keys.chord(Keys.CONTROL, "a"), "game take(n)\nmove k in 1..2 if k <= m -> (n - k)");
        browser.awaitText("#rules-error", "Line 2, column 24");
        assertThat(browser.find(".editor mark").getText()).isEqualTo("m");

        browser.click("#rules-error button");
        browser.press(Keys.DELETE, "n");
        browser.awaitText("#rules-law", "g(n) = n % 3");
        browser.awaitText("#rules-table", "0 1 2 0 1 2");
        browser.click("#program-python");
        browser.awaitText("#program", "def grundy(n)");
        assertThat(browser.find(".plot").getDomProperty("naturalWidth")).isNotEqualTo("0");
        browser.photograph("rules");

        browser.click("#rules-example option[value=squares]");
        browser.click("#rules-law .job button");
        browser.awaitText("#rules-law", "Stopped");
        browser.reload();
        browser.click("#undo");
        browser.click("#language");
        browser.awaitText("#rules-law", "周期为 3");

        browser.open(browser.copiedLink().replace("1..2", "1..3"));
        browser.awaitText("#rules-law", "g(n) = n % 4");
        browser.click("#rules-play");
        browser.find(".games-view .heap");
    }

    @Test
    void rulesArePlayedFromAStartThatTheyAllow() {
        browser.open("rules");
        browser.click("#rules-example option[value=one-two-k]");
        browser.awaitText(".editor", "one_two_k");
        browser.find("input[name=k]").sendKeys("77");
        browser.find("#rules-position[placeholder$=' 77']");
        browser.click(".preview:not(.stale) .choices button");
        browser.find("#game-moves li");
        assertThat(browser.all(".error")).isEmpty();
    }

    @Test
    void theJudgesFormatIsChosenInTheProgramsCard() {
        browser.open("rules", "rules", "game g(n)\nmove k in 1..2 if k <= n -> (n - k)");
        browser.awaitText("#law-sentence", "nim value");
        assertThat(browser.all("#input-offers option").get(1).getDomAttribute("value"))
                .isEqualTo("tests, n");
        browser.type("#rules-output", "\"Ann\", \"Ben\"", Keys.ENTER);
        browser.awaitText("#program", "Ann");
        assertThat(browser.value("#rules-text")).endsWith("output \"Ann\", \"Ben\"\n");
    }

    @Test
    void aServerThatHasGoneIsNotBlamedOnTheRules() {
        browser.open("rules");
        browser.awaitText("#rules-table", "0 1 0 1 2 3 2");
        // A request that is still under way would raise the warning before the edit is even sent.
        browser.find("#program");
        browser.find(".preview:not(.stale)");
        browser.withoutServer(() -> {
            browser.type("#rules-text", "game g(n)\nmove if n > 0 -> (n - 1)");
            browser.awaitText("#unreachable", "Cannot reach Quiver");
            assertThat(browser.find("main").getText()).doesNotContain("error");
        });
        browser.click("#unreachable button");
        browser.awaitText("#rules-table", "0 1 0 1 0 1");
        assertThat(browser.all("#unreachable")).isEmpty();
        assertThat(browser.takeErrors()).allMatch(error -> error.contains("net::ERR_"));
    }

    @Test
    void rulesOverATreeGetALawInWordsAndItsProgram() throws IOException {
        String rules = "game cutting(t: tree)\nmove v in 1..size(t)-1 -> (cut(t, v))";
        browser.open("rules?rules=" + URLEncoder.encode(rules, UTF_8));
        browser.awaitText("#law-sentence", "children's values");
        browser.awaitText("#program", "grundy(");
        browser.photograph("tree-law");
    }

    @Test
    void aScoringGameHasATableAndIsPlayedToItsScore() throws IOException {
        String rules =
                "game g(a[])\nmove if len(a) > 0 -> (a[1:]) scoring a[0]\nmove if len(a) > 0 -> (a[:-1]) scoring a[-1]";
        browser.open("rules?rules=" + URLEncoder.encode(rules, UTF_8));
        browser.awaitText("#rules-table", "0 1 0 loses -1");
        browser.photograph("scores");
        browser.click("#rules-play");
        browser.awaitText("#game-status", "greatest lead");

        browser.open("games?position=rules+3+9+2+5&rules=" + URLEncoder.encode(rules, UTF_8));
        browser.awaitText("#verdict", "a lead of 9");
        browser.click(".choices button");
        browser.awaitText("#game-status", "Computer +6");
        browser.photograph("scoring");
        browser.open(browser.copiedLink());
        browser.awaitText("#game-status", "Computer +6");
        browser.click(".choices button");
        browser.awaitText("#game-status", "The computer wins by 9.");
    }

    @Test
    void anErrorAndItsHintAreChineseOnTheChinesePage() {
        browser.open("rules?rules=" + URLEncoder.encode("game take(n)\nmove if nn > 0 -> (n - 1)", UTF_8));
        browser.awaitText("#rules-error", "unknown name 'nn'");
        browser.click("#language");
        browser.awaitText("#rules-error", "是不是想写 n");
        assertThat(browser.find("#rules-error").getText()).doesNotContain("unknown");
    }

    @Test
    void positionsThatBreakARequirementAreMarked() throws IOException {
        String rules = "game g(a, b)\nrequire a <= b\nmove if b > 0 -> (a, b - 1)";
        browser.open("rules?to=2&rules=" + URLEncoder.encode(rules, UTF_8));
        browser.awaitText("#rules-table", "1 × 1 0");
        browser.awaitText("#rules-table", "2 × × 0");
        browser.photograph("require");
    }

    @Test
    void aValueShowsItsThermographAndSurvivesAReload() throws IOException {
        browser.open("values?expression=" + URLEncoder.encode("{2|0} + 1", UTF_8));
        browser.awaitText("#value-form", "{3|1}");
        browser.find("#value-compare").sendKeys("{2|");
        browser.awaitText(".error", "column 4");
        browser.find("#value-compare").sendKeys("2}");
        browser.reload();
        browser.awaitText("#value-measures", "G || H");
        assertThat(browser.find(".plot").getDomAttribute("alt")).contains("temperature 1", "mean 2");
        assertThat(browser.copiedLink()).contains("compare=%7B2%7C2%7D");
        browser.photograph("values");
        browser.find("#value-compare").sendKeys("+2*3");
        browser.awaitText(".value-note", "read as the sum 2 + *3");
    }
}

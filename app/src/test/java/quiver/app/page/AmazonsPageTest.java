package quiver.app.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;

class AmazonsPageTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void aWholeGameAgainstTheComputerWithUndo() {
        browser.open("amazons");
        browser.click("#az-new");
        browser.click("[name=size][value='6']");
        browser.click("[name=level][value='1']");
        browser.click("#az-start");
        browser.await("the small board", () -> browser.all(".az-square").size() == 36);
        clickSquares("b1", "b4", "e4");
        browser.awaitMoves(2);
        browser.click("#undo");
        browser.awaitMoves(0);
        browser.click("#redo");
        browser.awaitMoves(2);
        browser.click("#undo");
        browser.awaitMoves(0);

        for (int played = 0; browser.all(".az-over").isEmpty(); played += 2) {
            browser.click(".az-draggable");
            browser.click(".az-target");
            browser.click(".az-aim");
            browser.find(".az-over, [aria-busy=false][data-moves='" + (played + 2) + "']");
        }
        assertThat(browser.find("#az-status").getText()).contains("wins", "cannot move");
        assertThat(browser.find(".az-variation").getText()).contains("b1-b4/e4");

        List<String> moves = browser.texts(".az-move");
        browser.reload();
        browser.find(".az-over");
        assertThat(browser.texts(".az-move")).isEqualTo(moves);
        browser.click("#az-new");
        browser.click("#az-start");
        browser.awaitMoves(0);
        browser.click("#az-open");
        browser.click("#az-earlier");
        browser.click("#document-list .open");
        browser.find(".az-over");
        assertThat(browser.texts(".az-move")).isEqualTo(moves);
    }

    @Test
    void movesByDragTouchKeyboardAndTypingThenALink() {
        browser.open("amazons?fen=" + URLEncoder.encode("1q2q1/q4q/6/6/Q4Q/1Q2Q1 w", UTF_8));
        browser.await("the small board", () -> browser.all(".az-square").size() == 36);
        clickSquares("b1", "b4");
        browser.find("[data-square=b1].az-aim");
        browser.press(Keys.ESCAPE);
        browser.find("[data-square=b1][aria-label*='white amazon']");

        drag(PointerInput.Kind.MOUSE, "b1", "b4");
        drag(PointerInput.Kind.MOUSE, "b4", "c4");
        browser.awaitMoves(1);
        drag(PointerInput.Kind.TOUCH, "e6", "e3");
        drag(PointerInput.Kind.TOUCH, "e3", "e5");
        browser.awaitMoves(2);
        square("a2").sendKeys(Keys.ENTER);
        browser.press(Keys.ARROW_UP, Keys.ENTER, Keys.ARROW_RIGHT, Keys.SPACE);
        browser.awaitMoves(3);
        browser.find("#az-typed").sendKeys("a5a1(a2)", Keys.ENTER);
        browser.awaitText(".az-tools .error", "blocked at a3");
        browser.click("#language");
        browser.find("html[lang=zh-Hans]");
        browser.find("#az-typed").sendKeys(Keys.ENTER);
        browser.awaitText(".az-tools .error", "第 4 步：a5-a1/a2 不合规则：棋子被 a3 上的白方棋子挡住了");
        browser.click("#language");
        browser.find("#az-typed").sendKeys(Keys.chord(Keys.CONTROL, "a"), "a5b5(c5)", Keys.ENTER);
        browser.awaitMoves(4);
        List<String> moves = List.of("b1-b4/c4", "e6-e3/e5", "a2-a3/b3", "a5-b5/c5");
        assertThat(browser.texts(".az-move")).isEqualTo(moves);

        clickSquares("d4");
        browser.press(Keys.ARROW_LEFT, "f");
        browser.awaitMoves(3);
        assertThat(browser.find(".az-square").getDomAttribute("data-square")).isEqualTo("f1");
        browser.click("#az-share");
        String link = browser.find("#az-link").getDomProperty("value");
        browser.press(Keys.ESCAPE);
        browser.click("#az-delete");
        browser.awaitMoves(2);
        browser.driver().get(link);
        browser.awaitMoves(3);
        assertThat(browser.texts(".az-move")).isEqualTo(moves);
        browser.click("#az-hint");
        browser.awaitText("#az-status", "Hint: ");
        browser.find(".az-drawn-best");
    }

    @Test
    void anImportIsReviewedAndDownloadedAndItsNamesStayText(@TempDir Path folder) throws IOException {
        String sgf = "(;GM[18])\n(;GM[18]PB[甲队]PW[" + MARKUP + "];B[djddgd]C[" + MARKUP
                + "](;W[jdhfhb];B[agahai])(;W[adbdcd]))";
        Path file = Files.writeString(folder.resolve("games.sgf"), sgf, Charset.forName("GBK"));
        browser.open("amazons");
        browser.click("#az-open");
        browser.find("#az-file").sendKeys(file.toString());
        browser.awaitText("#az-archive", "甲队 – " + MARKUP);
        browser.click("#az-archive li:nth-child(2) button");
        browser.awaitText("[data-side=black] strong", MARKUP);
        assertThat(browser.texts(".az-comment")).containsExactly(MARKUP);
        assertThat(browser.texts(".az-variation")).containsExactly("1… a7-b7/c7");
        assertThat(browser.all("main img")).isEmpty();

        browser.click("#az-review");
        browser.click(".az-graph rect:nth-of-type(3)");
        browser.awaitMoves(3);
        browser.awaitText("#az-verdict", "a4-a3/a2");
        browser.click("#az-show-analysis");
        browser.awaitText("#az-outlook", "%");
        browser.find(".az-drawn-best");
        browser.click("#az-show-analysis");
        browser.photograph("amazons-review");

        browser.downloadTo(folder);
        browser.click("#az-share");
        browser.click("#az-download");
        Path saved = folder.resolve("amazons.sgf");
        browser.await("the download", () -> saved.toFile().length() > 0);
        assertThat(Files.readString(saved)).contains("PB[甲队]", "C[" + MARKUP + "]", "(;W[adbdcd])");
    }

    @Test
    void aPastedPositionIsEditedAndItsRoomsValued() {
        browser.open("amazons");
        browser.awaitMoves(0);
        browser.paste("Q3/1***/3q w");
        browser.await("the pasted board", () -> browser.all(".az-square").size() == 12);
        browser.click("#az-edit");
        browser.click("[data-tool='*']");
        clickSquares("a2", "a1");
        browser.click("[name=turn][value=black]");
        browser.reload();
        assertThat(browser.find("#az-fen").getDomProperty("value")).isEqualTo("Q3/****/*2q b");
        browser.click("#az-use");
        browser.click("#az-show-rooms");
        browser.click("#az-show-territory");
        browser.click("#az-show-analysis");
        browser.awaitText("#az-sum", "White wins");
        assertThat(browser.texts(".az-rooms code")).containsExactly("1", "-2", "3");
        assertThat(browser.all(".az-board .az-owned-w")).hasSize(3);
        assertThat(browser.find(".az-key .az-owned-w").getCssValue("fill"))
                .isEqualTo(browser.find(".az-board .az-owned-w").getCssValue("fill"));
        browser.awaitText("#az-outlook", "Proved: White wins by 1");
        browser.click("#language");
        browser.awaitText("#az-status", "轮到黑方");
    }

    @Test
    void aHalfMadeMoveSurvivesAReloadButNotItsPosition() {
        browser.open("amazons?moves=d1-d7/g7");
        browser.awaitMoves(1);
        clickSquares("j7");
        browser.find("[data-square=j7].az-chosen");
        browser.reload();
        browser.click("[data-square=h5].az-target");
        browser.find("[data-square=h9].az-aim");
        browser.reload();
        browser.click("[data-square=h9].az-aim");
        browser.awaitMoves(2);
        assertThat(browser.texts(".az-move")).containsExactly("d1-d7/g7", "j7-h5/h9");

        clickSquares("a4");
        browser.find(".az-chosen");
        browser.click("#az-back");
        browser.awaitMoves(1);
        browser.click("#az-forward");
        browser.awaitMoves(2);
        assertThat(browser.all(".az-chosen")).isEmpty();
    }

    @Test
    void aReloadRestartsAReviewUnlessItWasStopped() {
        browser.open("amazons?moves=d1-d7/g7+j7-h5/h9");
        browser.awaitMoves(2);
        holdReviews();
        browser.click("#az-review");
        browser.click(".az-review .job button");
        browser.find("#az-review");
        browser.reload();
        browser.awaitMoves(2);
        assertThat(browser.all(".az-review .job, .az-graph")).isEmpty();

        holdReviews();
        browser.click("#az-review");
        browser.find(".az-review .job");
        browser.reload();
        browser.find(".az-graph");
        assertThat(browser.all(".az-graph rect")).hasSize(2);
    }

    /** Until the next reload no review ends, except as in a browser: by failing when the page goes. */
    private void holdReviews() {
        browser.driver().executeScript("""
                const send = fetch;
                const held = () => new Promise((_, fail) => addEventListener('beforeunload', fail));
                window.fetch = (url, options) => (url.endsWith('/review') ? held() : send(url, options));""");
    }

    private WebElement square(String name) {
        return browser.find("[data-square=" + name + "]");
    }

    private void clickSquares(String... names) {
        for (String name : names) {
            browser.click("[data-square=" + name + "]");
        }
    }

    private void drag(PointerInput.Kind pointer, String from, String to) {
        browser.find("[data-square=" + from + "].az-draggable");
        new Actions(browser.driver(), Duration.ofMillis(50))
                .setActivePointer(pointer, pointer.name())
                .clickAndHold(square(from))
                .moveToElement(square(to))
                .release()
                .perform();
    }
}

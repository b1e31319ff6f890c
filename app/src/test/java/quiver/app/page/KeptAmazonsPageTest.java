package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** No step in the Amazons view costs a game or a set-up. */
class KeptAmazonsPageTest {
    private static final String RESIGNED = "(;GM[18]PB[甲 & co]PW[<b>José]RE[B+R]C[a #1 game];B[djddgd]C[100% +good]"
            + "(;W[jdhfhb];B[agahai]C[last])(;W[adbdcd](;B[gjgigh])(;B[gjgigj]C[deep])))";
    private static final List<String> MOVES =
            List.of("d1-d7/g7", "j7-h5/h9", "1… a7-b7/c7", "2. g1-g2/g3", "2. g1-g2/g1", "a4-a3/a2");

    @RegisterExtension
    final Browser browser = new Browser();

    private void openRecord() {
        browser.open("amazons");
        browser.awaitMoves(0);
        browser.paste(RESIGNED);
        browser.awaitText(".az-moves", "a4-a3/a2");
        browser.click("#az-last");
        browser.awaitMoves(3);
    }

    private String shared(String field) {
        browser.click("#az-share");
        browser.await("the record", () -> !browser.value("#az-written").isEmpty());
        String text = browser.value(field);
        browser.click(".close");
        return text;
    }

    @Test
    void aDoubleClickDeletesOneMoveWithTheResultAndBothComeBack() throws IOException {
        openRecord();
        String whole = shared("#az-written");
        assertThat(whole).contains("RE[B+]");
        browser.doubleClick("#az-delete", "[aria-busy=false][data-moves='2']");
        assertThat(shared("#az-written")).contains("jdhfhb").doesNotContain("agahai", "RE[");
        assertThat(browser.texts(".az-move")).isEqualTo(MOVES.subList(0, 5));
        browser.click("#undo");
        browser.awaitMoves(3);
        assertThat(shared("#az-written")).isEqualTo(whole);

        browser.click("#az-delete");
        browser.awaitMoves(2);
        browser.click("#az-delete");
        browser.awaitMoves(1);
        browser.click("#az-first");
        browser.reload();
        browser.awaitMoves(0);
        browser.photograph("amazons-deleted");
        browser.click("#undo");
        browser.awaitMoves(2);
        browser.click("#undo");
        browser.awaitMoves(3);
        assertThat(shared("#az-written")).isEqualTo(whole);

        browser.find("#az-typed").sendKeys("g10-g9/g8", Keys.ENTER);
        browser.awaitMoves(4);
        assertThat(shared("#az-written")).as("played on").doesNotContain("RE[");
        browser.click("#az-delete");
        browser.click(".az-variation .az-move");
        browser.click("#az-promote");
        assertThat(shared("#az-written")).as("another main line").doesNotContain("RE[");
        browser.click("#undo");
        assertThat(shared("#az-written")).isEqualTo(whole);
    }

    @Test
    void aLinkCarriesVariationsCommentsNamesAndThePlace() {
        openRecord();
        browser.click(".az-variation .az-variation .az-move");
        browser.click("#az-back");
        browser.awaitMoves(2);
        String record = shared("#az-written");
        String link = shared("#az-link").split("#", 2)[1];

        browser.openAfresh(link, Map.of());
        browser.awaitMoves(2);
        assertThat(browser.texts(".az-move")).isEqualTo(MOVES);
        assertThat(browser.texts(".az-comment")).containsExactly("a #1 game", "100% +good", "deep", "last");
        assertThat(browser.texts(".az-player strong")).containsExactly("<b>José", "甲 & co");
        assertThat(shared("#az-written")).isEqualTo(record);
        browser.click("#az-forward");
        browser.awaitText(".az-move[aria-current]", "g1-g2/g1");

        browser.open(link.substring(0, link.length() - 20));
        browser.awaitText(".alert", "cut short");
        browser.open(link.replace("a4-a3", "a4-b9"));
        browser.awaitText(".alert", "illegal");
        browser.open(link.replace("v=2", "v=3"));
        browser.awaitText(".alert", "later version");
        browser.awaitMoves(3);
        assertThat(browser.texts(".az-move")).isEqualTo(MOVES);
        browser.click(".alert button");
        browser.await("the error to go", () -> browser.all(".alert").isEmpty());
    }

    @Test
    void undoTakesBackMovesAndCommentsInTheirOrder() {
        browser.open("amazons?moves=d1-d7/g7");
        browser.awaitMoves(1);
        browser.click("#az-comment");
        browser.find(".az-tools textarea").sendKeys("bold");
        browser.find("#az-typed").sendKeys("j7-h5/h9", Keys.ENTER);
        browser.awaitMoves(2);
        browser.click("#undo");
        browser.awaitMoves(1);
        assertThat(browser.texts(".az-comment")).containsExactly("bold");
        browser.click("#undo");
        browser.await("no comment", () -> browser.all(".az-comment").isEmpty());
        browser.click("#undo");
        browser.awaitMoves(0);
        for (int step = 0; step < 3; step++) {
            browser.click("#redo");
        }
        browser.awaitMoves(2);
        assertThat(browser.texts(".az-comment")).containsExactly("bold");
    }

    @Test
    void openTakesAFenOfOneRowAndThePagesOwnLinkAndForgetsThem() {
        openRecord();
        String link = shared("#az-link");
        for (String text : List.of("Q2*q2 w", link)) {
            browser.click("#az-open");
            assertThat(browser.value("#az-pasted")).isEmpty();
            browser.find("#az-pasted").sendKeys(text);
            browser.click("#az-read");
            int squares = text.equals(link) ? 100 : 7;
            browser.await(squares + " squares", () -> browser.all(".az-square").size() == squares);
        }
        assertThat(browser.texts(".az-move")).isEqualTo(MOVES);
        browser.click("#language");
        browser.click("#az-open");
        assertThat(browser.value("#az-pasted")).isEmpty();
        browser.type("#az-pasted", "d1-d10/g7");
        browser.click("#az-read");
        browser.awaitText("dialog .error", "不合规则");
    }

    @Test
    void aSetUpComesBackAfterAFenIsTypedOrPasted() {
        browser.open("amazons?fen=Q3/4/3q+w");
        browser.await("the small board", () -> browser.all(".az-square").size() == 12);
        browser.click("#az-edit");
        browser.find(".az-editor");
        browser.click("[data-square=b2]");
        browser.awaitValue("#az-fen", "Q3/1*2/3q w");
        browser.type("#az-fen", "Q1q b", Keys.ENTER);
        browser.await("the typed board", () -> browser.all(".az-square").size() == 3);
        browser.click("#undo");
        browser.awaitValue("#az-fen", "Q3/1*2/3q w");

        browser.paste("Q2/2q w");
        browser.await("the pasted board", () -> browser.all(".az-square").size() == 6);
        assertThat(browser.documents()).containsExactly("Q2/2q w · 0 moves", "Q3/1*2/3q w", "Q3/4/3q w · 0 moves");
        browser.click("#undo");
        browser.awaitValue("#az-fen", "Q3/1*2/3q w");
        browser.click("#az-use");
        browser.awaitMoves(0);
        browser.click("#undo");
        browser.awaitValue("#az-fen", "Q3/1*2/3q w");
    }

    @Test
    void aDoubleClickOnALineOfTheAnalysisPlaysOneMove() {
        browser.open("amazons?fen=Q3/4/3q+w");
        browser.await("the small board", () -> browser.all(".az-square").size() == 12);
        browser.click("#az-show-analysis");
        browser.doubleClick("button.az-line", "[aria-busy=false][data-moves='1'] button.az-line");
        assertThat(browser.all(".az-move")).hasSize(1);
    }
}

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class LearnPageTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void aLessonCatchesASlipAndIsWonByItsAdvice() {
        browser.open("learn");
        browser.awaitText("#learn-task", "multiple of 3");
        browser.clickSpot("0:5");
        browser.awaitText("#verdict", "That loses");
        browser.awaitPosition("bash:2 3");
        browser.click("#undo");
        browser.awaitPosition("bash:2 7");
        for (int left = 6; left >= 0; left -= 3) {
            browser.clickSpot("0:" + left);
        }
        browser.click("#learn-next");
        browser.awaitPosition("bash:3 14");
        browser.reload();
        browser.awaitText("#learn-lessons li:first-child", "✓");
    }

    @Test
    void aSolvedPuzzleShowsItsReasonAndRaisesTheLevel() {
        browser.open("learn?track=heaps&step=1&seed=5");
        String position = browser.find("#pictures[data-ready=true]").getDomAttribute("data-position");
        assertThat(browser.all("#why")).isEmpty();
        int stones = Integer.parseInt(position.split(" ", -1)[1]);
        browser.clickSpot("0:" + (stones - stones % 3));
        browser.awaitText("#why", "A winning move: take " + stones % 3);
        browser.click("#learn-next");
        browser.awaitText("#learn-task", "level 2");
    }

    @Test
    void aHintedAmazonsPuzzleKeepsItsLevel() throws IOException {
        browser.open("learn?track=amazons&step=4&seed=1");
        browser.click("#game-hint");
        browser.awaitText("#game-status p", "A winning move");
        String move = browser.find("#game-status p").getText().replaceFirst(".*: ", "");
        for (String square : move.split("[-/]", -1)) {
            browser.clickSpot("0:" + square);
        }
        browser.awaitText("#why", "spare moves");
        browser.photograph("puzzle");
        browser.click("#learn-next");
        browser.await("another puzzle", () -> browser.all("#why").isEmpty());
        browser.awaitText("#learn-task", "level 4");
    }

    @Test
    void aReviewedGameOffersItsTurningPointAsAPuzzle() {
        browser.resize(390, 720);
        browser.open("amazons", "fen", "Q4q w", "moves", "a1-b1/a1 f1-d1/c1");
        browser.awaitMoves(2);
        browser.click("#help");
        browser.awaitText("dialog", "like a chess queen");
        browser.press(Keys.ESCAPE);
        browser.click("#az-show-analysis");
        browser.click("#az-review");
        browser.click("#az-turn");
        browser.awaitMoves(1);
        browser.click("#az-pose");
        browser.awaitText("#az-puzzle", "White played a1-b1/a1");
        assertThat(browser.all(".az-drawn-best, .az-line")).isEmpty();
        playAmazon("a1", "b1", "c1");
        browser.awaitText("#az-puzzle", "✗ a1-b1/c1 is proved to lose");
        browser.click("#undo");
        playAmazon("a1", "d1", "e1");
        browser.awaitText("#az-puzzle", "✓ a1-d1/e1 is proved to win");
    }

    @Test
    void amazonsShowsTheBookAndWhatIsProvedOfEachMove() {
        browser.open("amazons", "fen", "1q**1/1Q*q*/*1**1/1Q*** w");
        browser.click("#az-show-analysis");
        browser.awaitText("#az-outlook", "Proved: White wins");
        browser.await("three wins", () -> browser.texts(".az-line b").toString().equals("[wins, wins, wins]"));
        browser.click("#az-show-analysis");

        browser.click("#az-show-proofs");
        browser.click("#az-new");
        browser.click("[name=size][value='5×4']");
        browser.click("#az-start");
        browser.awaitText("#az-losing", "168");
        assertThat(browser.texts("#az-winning button")).map(String::strip).containsExactly("b1-b2/d2", "d1-d2/b2");
        browser.click("[data-square=b1].az-wins");
        browser.find("[data-square=b2].az-wins");
        browser.find("[data-square=b3].az-loses");

        browser.open("amazons?moves=");
        browser.awaitText("#az-results", "limit");
        browser.click("#az-show-book");
        browser.awaitText("#az-book button", "%");
        browser.click("#az-book button");
        browser.awaitMoves(1);
    }

    private void playAmazon(String from, String to, String arrow) {
        browser.click("[data-square=" + from + "].az-draggable");
        browser.click("[data-square=" + to + "].az-target");
        browser.click("[data-square=" + arrow + "].az-aim");
    }
}

package quiver.app.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import quiver.theory.internal.teaching.Lesson;

/** Every view on a phone, a small screen and a projector, and to axe-core. */
class FitPageTest {
    private static final int[][] SCREENS = {{390, 720}, {1024, 768}, {1920, 1080}};

    /** What is wrong with the screen: a part out of view, a small target, or a picture that leaves its room unused. */
    private static final String FAULTS = """
            const [picture, verdict] = arguments;
            scrollTo(0, 0);
            const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
            const faults = [picture, verdict, '#undo'].filter((selector) => {
              const { left, top, right, bottom, height } = boxOf(selector);
              return height === 0 || left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
            }).map((selector) => `${selector} is out of view`);
            if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
            for (const target of document.querySelectorAll('.spot[aria-disabled=false], .az-square, .controls > button')) {
              const { width, height } = target.getBoundingClientRect();
              if (Math.min(width, height) < 24) faults.push(`${target.className} has ${width} by ${height} pixels`);
            }
            if (picture === '#pictures') {
              const room = document.querySelector(picture);
              if (room.scrollHeight > room.clientHeight || room.scrollWidth > room.clientWidth) faults.push('the picture scrolls');
              const drawn = [...room.querySelectorAll('.pictures > *')].map((part) => part.getBoundingClientRect());
              const span = (low, high) => Math.max(...drawn.map((box) => box[high])) - Math.min(...drawn.map((box) => box[low]));
              const share = Math.max(span('left', 'right') / room.clientWidth, span('top', 'bottom') / room.clientHeight);
              if (share < 0.7) faults.push(`the picture fills only ${share}`);
            }
            if (picture === '.az-board' && boxOf(picture).width < 0.68 * Math.min(innerWidth, innerHeight)) faults.push('the board is small');
            for (const menu of document.querySelectorAll('.az-player select')) {
              const natural = Object.assign(menu.cloneNode(true), { style: 'width: auto; position: absolute' });
              menu.after(natural);
              if (menu.offsetWidth < natural.offsetWidth) faults.push('a level menu is cut off');
              natural.remove();
            }
            return faults;""";

    @RegisterExtension
    final Browser browser = new Browser();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amazons | amazons?moves=d1-d7/g7                       | .az-board   | .az-status       | #az-hint
            nim     | games                                        | #pictures   | #verdict b       | .stone
            wythoff | games?position=wythoff+12+12                 | #pictures   | #verdict b       | .queen
            sum     | games?position=nim+3+4+%2B+kayles+6          | #pictures   | #verdict b       | .pin
            graph   | games?position=graph+a+b                     | #pictures   | #verdict b       | .vertex
            tree    | games?position=rules+((()())())&rules=game+g(t:+tree)%0Amove+v+in+1..size(t)-1+->+(cut(t,v)) | #pictures | #verdict b | .node
            boards  | boards                                       | #pictures   | #verdict b       | .part
            lesson  | learn?track=lessons&step=5                   | #pictures   | #verdict         | .stone
            rules   | rules                                        | #rules-text | #rules-law .law  | #program
            values  | values                                       | #value-form | #value-measures  | .plot
            """)
    void theBoardTheVerdictAndUndoShareEveryScreen(
            String name, String place, String picture, String verdict, String last) throws IOException {
        browser.open(place);
        for (String look : List.of("en-light", "zh-dark")) {
            for (int[] screen : SCREENS) {
                browser.resize(screen[0], screen[1]);
                browser.find(last);
                browser.find(verdict);
                String shot = name + "-" + screen[0] + "-" + look;
                if (look.startsWith("en") == (screen[0] != 1024)) {
                    browser.screenshot(shot);
                }
                browser.awaitLayout();
                assertThat(browser.driver().executeScript(FAULTS, picture, verdict))
                        .as(shot)
                        .asInstanceOf(LIST)
                        .isEmpty();
                if (screen[0] == (look.startsWith("en") ? 390 : 1024)) {
                    assertAccessible(shot);
                }
            }
            browser.click("#language");
            browser.click("#theme");
        }
    }

    @Test
    void everyLessonFitsAPhone() {
        browser.resize(390, 720);
        for (Lesson lesson : Lesson.values()) {
            browser.open("learn?track=lessons&step=" + (lesson.ordinal() + 1));
            browser.awaitPosition(lesson.exercise().position());
            assertThat(browser.driver().executeScript(FAULTS, "#pictures", "#verdict"))
                    .as(lesson.name())
                    .asInstanceOf(LIST)
                    .allMatch(fault -> fault.toString().startsWith("the picture fills"));
        }
    }

    @Test
    void dialogsEditorsAndPanelsAreAccessible() throws IOException {
        browser.open("amazons", "fen", "1q**1/1Q*q*/*1**1/1Q*** w", "moves", "b1-a1/b1");
        for (String panel : List.of("analysis", "territory", "rooms", "book", "proofs")) {
            browser.click("#az-show-" + panel);
        }
        browser.click("#az-review");
        browser.find(".az-graph");
        browser.find("#az-results details");
        assertAccessible("the panels");
        for (String button : List.of("#az-new", "#az-open", "#az-share", "#help", "#documents")) {
            browser.click(button);
            browser.find("dialog");
            assertAccessible(button);
            browser.press(Keys.ESCAPE);
        }
        browser.click("#az-edit");
        browser.find(".az-editor");
        assertAccessible("the Amazons editor");
        browser.open("boards");
        browser.click("#board-edit");
        browser.find(".part");
        assertAccessible("the board editor");
    }

    @Test
    void aFingerPlaysOnAPhone() {
        browser.resize(390, 720);
        browser.open("games?position=wythoff+12+11&side=both");
        browser.tap("[data-spot='0:2 1'][aria-disabled=false]");
        browser.awaitPosition("wythoff 2 1");
        browser.tap("#undo");
        browser.awaitPosition("wythoff 12 11");
        browser.open("boards", "position", "Cram(2,2)");
        browser.tap("[data-spot='0:a1'][aria-disabled=false]");
        browser.tap("[data-spot='0:b1'][aria-disabled=false]");
        browser.awaitText("#game-status", "The computer wins");
        browser.open("amazons?moves=");
        for (String square : List.of("d1].az-draggable", "d7].az-target", "g7].az-aim")) {
            browser.tap("[data-square=" + square);
        }
        browser.awaitMoves(1);
    }

    @Test
    void theKeyboardAloneEditsAndPlaysABoard() {
        browser.open("boards", "position", "Domineering(2,2)", "side", "both");
        browser.awaitPosition("Domineering(\"..|..\")");
        tabTo(".tile");
        browser.press(Keys.ARROW_RIGHT, Keys.ENTER);
        browser.find(".picked");
        browser.press(Keys.ARROW_DOWN, Keys.ENTER);
        browser.awaitText("#game-status", "Left wins");
        tabTo("#board-edit");
        browser.press(Keys.ENTER);
        browser.find(".painted");
        tabTo(".painted");
        browser.press(Keys.ARROW_RIGHT, Keys.SPACE);
        browser.awaitValue("#game-position", "Domineering(\"..|.#\")");
    }

    private void tabTo(String selector) {
        browser.await("the focus on " + selector, () -> {
            browser.press(Keys.TAB);
            return browser.driver()
                    .executeScript("return document.activeElement.matches(arguments[0])", selector)
                    .equals(true);
        });
    }

    private void assertAccessible(String what) throws IOException {
        if (browser.driver().executeScript("return window.axe === undefined").equals(true)) {
            try (InputStream script = FitPageTest.class.getResourceAsStream("/axe.min.js")) {
                browser.driver().executeScript(new String(script.readAllBytes(), UTF_8));
            }
        }
        // Preloading would fetch the style sheets again, which the page's policy forbids.
        assertThat(browser.driver().executeAsyncScript("""
                        axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => arguments[0](violations
                          .filter(({ impact }) => ['serious', 'critical'].includes(impact))
                          .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)));"""))
                .as(what)
                .asInstanceOf(LIST)
                .isEmpty();
    }
}

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BoardsPageTest {
    /** A position, the spots that make one move in it, and the position after that move. */
    private static final String MOVES = """
            Domineering("..|..")          ; 0:a1 0:a2      ; Domineering("#.|#.")
            Cram("...")                   ; 0:c1 0:b1      ; Cram(".##")
            Clobber("xoxo")               ; 0:c1 0:b1      ; Clobber("xx.o")
            ToadsAndFrogs("tf..")         ; 0:a1 0:c1      ; ToadsAndFrogs(".ft.")
            Konane("xo.xo.")              ; 0:a1 0:c1      ; Konane("..xxo.")
            NoGo("....")                  ; 0:b1           ; NoGo(".x..")
            Fission("...|.x.|...")        ; 0:b2           ; Fission(".x.|...|.x.")
            TopplingDominoes("rlrr")      ; 0:b1 0:a1      ; TopplingDominoes("..rr")
            Col("...")                    ; 0:a1           ; Col("#L.")
            Snort("...")                  ; 0:a1           ; Snort("#L.")
            Amazons("x..o")               ; 0:a1 0:b1 0:a1 ; Amazons("#x.o")
            Impartial(NoGo("...."))       ; 0:b1 0:o       ; Impartial(NoGo(".o.."))
            Nim(2) + -Domineering("..")   ; 1:a1 1:b1      ; Nim(2) + -Domineering("##")
            """;

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void everyRulesetIsPlayedByClickingItsBoard() {
        for (String line : MOVES.lines().toList()) {
            String[] columns = line.split(" *; *", -1);
            browser.open("boards", "position", columns[0], "side", "both");
            for (String spot : columns[1].split(" ", -1)) {
                browser.clickSpot(spot);
            }
            browser.find("#pictures[data-position='" + columns[2] + "']");
        }
    }

    @Test
    void aBoardIsEditedValuedPartByPartPlayedAndSaved(@TempDir Path folder) throws Exception {
        browser.open("boards", "position", "Domineering(2,4)");
        browser.click("#board-edit");
        browser.click(".painted[data-spot='0:c1']");
        browser.click(".painted[data-spot='0:c2']");
        browser.awaitText("#board-sum", "{2|0}");
        assertThat(browser.texts(".diagram .part text")).containsExactly("+-1", "1");
        assertThat(browser.find(".plot").getDomAttribute("alt")).contains("temperature 1", "mean 1");
        browser.click("#undo");
        browser.awaitValue("#game-position", "Domineering(\"....|..#.\")");
        browser.click("#redo");
        browser.awaitText("#board-sum", "{2|0}");

        browser.downloadTo(folder);
        browser.click("#board-save");
        browser.click(".save-plot");
        assertThat(saved(folder.resolve("boards.svg"))).contains(">+-1</text>", "fill=\"rgb(98, 90, 82)\"");
        assertThat(saved(folder.resolve("thermograph.svg"))).contains("mean 1");

        browser.click("#board-play");
        browser.awaitText("#board-best", "→ 2 wins");
        browser.click("#board-best button");
        browser.awaitText("#game-status", "You win");
        assertThat(browser.all(".laid.left")).hasSize(1);
        browser.openAfresh(browser.copiedLink(), Map.of());
        browser.awaitText("#game-status", "You win");
        browser.click("#undo");
        browser.awaitPosition("Domineering(\"..#.|..#.\")");
    }

    @Test
    void aHalfMadeBoardStaysOnTheScreenWithWhatIsWrong() throws IOException {
        browser.open("boards", "position", "NoGo(\"x.\")");
        browser.click("#board-edit");
        browser.click("[data-tool=o]");
        browser.click(".painted[data-spot='0:b1']");
        browser.awaitText("#verdict", "no liberty");
        assertThat(browser.find("#board-play").isEnabled()).isFalse();
        browser.click("#board-width option[value='4']");
        browser.click("#board-height option[value='2']");
        browser.choose("#game-add", "Clobber");
        browser.awaitText("#verdict", "Whoever starts wins");
        assertThat(browser.value("#game-position")).startsWith("NoGo(\"....|xo..\") + Clobber(");
        browser.photograph("board-editor");
    }

    private String saved(Path file) throws Exception {
        browser.await("the download", () -> file.toFile().length() > 0);
        var parser = DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder();
        assertThat(parser.parse(file.toFile()).getDocumentElement().getNamespaceURI())
                .isEqualTo("http://www.w3.org/2000/svg");
        return Files.readString(file);
    }
}

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import quiver.app.Run;

class RecordFilesPageTest {
    private static final Charset GBK = Charset.forName("GBK");

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path folder;

    @BeforeEach
    void openTheBoard() {
        browser.open("amazons");
        browser.find("[aria-busy=false]");
    }

    @Test
    void aDroppedFileOpensWhateverLiesUnderIt() throws IOException {
        drop("[data-square=e5]", gameOf("甲队"));
        awaitGameOf("甲队");
        drop("#az-typed", gameOf("乙队"));
        awaitGameOf("乙队");
        for (String button : List.of("#az-open", "#az-new", "#az-share")) {
            browser.click(button);
            drop("dialog h2", gameOf(button.substring(1)));
            awaitGameOf(button.substring(1));
        }
        browser.click("#az-edit");
        drop("#az-fen", gameOf("丙队"));
        awaitGameOf("丙队");
    }

    @Test
    void aDropThatCannotBeOpenedSaysWhyAndLeavesTheGame() throws IOException {
        drop("main", gameOf("甲队"));
        awaitGameOf("甲队");
        browser.click("#az-share");
        drop("dialog h2", Files.writeString(folder.resolve("illegal.txt"), "d1-d10/g7"));
        browser.awaitText("dialog .error", "d1-d10/g7");
        drop("dialog h2", Files.createFile(folder.resolve("empty.txt")));
        browser.awaitText("dialog .error", "no Amazons game");
        drop("dialog h2", folder);
        browser.awaitText("dialog .error", "cannot be read as a file");
        drop("dialog h2", Files.write(folder.resolve("long.txt"), new byte[751 * 1024]));
        browser.awaitText("dialog .error", "750 KB");
        drop("dialog h2", gameOf("乙队"), gameOf("丙队"));
        browser.awaitText("dialog .error", "one file at a time");
        browser.click(".close");
        awaitGameOf("甲队");
    }

    @Test
    void theChampionshipRecordDownloadsInGbkAsTheCommandLineWritesIt() throws IOException {
        Path game = gameOf("甲队");
        Path expected = folder.resolve("expected.txt");
        Run.of("amazons", "convert", game.toString(), "--to=ccgc", "--encoding=gbk", "--out=" + expected)
                .answer();
        browser.downloadTo(folder);
        drop("main", game);
        awaitGameOf("甲队");
        browser.click("#language");
        browser.click("#az-share");
        browser.click("[name=format][value=ccgc]");
        browser.click("[name=encoding][value=gbk]");
        var name = browser.find("dialog input:not([readonly], [type=radio])");
        name.sendKeys("한");
        browser.awaitText("dialog .error", "GBK 无法表示");
        assertThat(browser.find("#az-download").isEnabled()).isFalse();
        name.sendKeys(Keys.BACK_SPACE);
        browser.click("#az-download");
        Path saved = folder.resolve("amazons.txt");
        browser.await("the download", () -> saved.toFile().length() > 0);
        assertThat(saved).hasSameBinaryContentAs(expected).content(GBK).contains("[甲队]");
    }

    @Test
    void aFilesEncodingCanBeChosen() throws IOException {
        Path game = Files.writeString(folder.resolve("a.sgf"), "(;GM[18]PB[甲];B[djddgd])", StandardCharsets.UTF_16LE);
        drop("main", game);
        browser.awaitText("dialog .error", "encoding was guessed");
        browser.click("#az-file-encoding option[value='UTF-16LE']");
        drop("dialog h2", game);
        awaitGameOf("甲");
    }

    private Path gameOf(String firstMover) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "game", ".sgf"), "(;GM[18]PB[" + firstMover + "];B[djddgd])", GBK);
    }

    private void awaitGameOf(String firstMover) {
        browser.awaitText("[data-side=white] strong", firstMover);
        browser.await("no dialog", () -> browser.all("dialog").isEmpty());
    }

    /** A drag from outside the browser, which an event made by a script would not be. */
    private void drop(String selector, Path... files) {
        Rectangle target = browser.find(selector).getRect();
        List<String> paths = Stream.of(files).map(Path::toString).toList();
        var data = Map.of("items", List.of(), "files", paths, "dragOperationsMask", 1);
        int x = target.x + target.width / 2;
        int y = target.y + target.height / 2;
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            browser.command("Input.dispatchDragEvent", Map.of("type", type, "x", x, "y", y, "data", data));
        }
    }
}

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class ShellPageTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void viewLanguageAndThemeSurviveAReload() {
        browser.open("");
        browser.click("nav a[href='#values']");
        browser.click("#language");
        browser.click("#theme");
        browser.find("html[data-theme=dark]");
        browser.reload();
        assertThat(browser.find("nav [aria-current=page]").getText()).isEqualTo("博弈值");
        assertThat(browser.find("html").getDomAttribute("data-theme")).isEqualTo("dark");
    }

    @Test
    void aFullStorageIsReportedUntilThereIsRoomAgain() throws IOException {
        browser.open("amazons?moves=d1-d7/g7");
        browser.find("[aria-busy=false][data-moves='1']");
        assertThat(browser.all("#unsaved")).isEmpty();
        browser.driver().executeScript("""
                let filler = '';
                for (let size = 1 << 23; size > 0; size >>= 1) {
                  try {
                    localStorage.setItem('filler', filler + 'x'.repeat(size));
                    filler += 'x'.repeat(size);
                  } catch {}
                }""");
        browser.find("#az-typed").sendKeys("j7-h5/h9", Keys.ENTER);
        browser.awaitText("#unsaved", "Not saved");
        browser.click("#language");
        browser.awaitText("#unsaved", "未能保存");
        browser.photograph("unsaved");

        browser.driver().executeScript("localStorage.removeItem('filler')");
        browser.click("#az-back");
        browser.await("the warning to go", () -> browser.all("#unsaved").isEmpty());
    }

    @Test
    void aRefusedStorageIsReportedAndThePageStillWorks() {
        browser.command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", """
                for (const name of ['localStorage', 'sessionStorage']) {
                  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
                }"""));
        browser.open("amazons?moves=d1-d7/g7");
        browser.awaitText("#unsaved", "Not saved");
        browser.find("[aria-busy=false][data-moves='1']");
    }
}

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import quiver.app.report.Json;
import quiver.app.server.Routes;
import quiver.app.server.http.Server;

/** A server and a fresh Chromium for each test, which fails if the page logs an error. */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    private static final long PATIENCE_NANOS = 90_000_000_000L;
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private Server server;
    private ChromeDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        var browser = onPath("chromium", "chromium-browser", "google-chrome");
        var chromedriver = onPath("chromedriver");
        if (browser.isEmpty() || chromedriver.isEmpty()) {
            String reason = "chromium and chromedriver are not both on the PATH";
            assertThat(Boolean.getBoolean("requireBrowser")).as(reason).isFalse();
            System.err.println("Skipped the browser test " + context.getDisplayName() + ": " + reason);
            abort(reason);
        }
        SELENIUM_LOG.setLevel(Level.SEVERE);
        var options = new ChromeOptions().setBinary(browser.orElseThrow());
        options.addArguments(
                "--headless",
                "--lang=en",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        server = Server.start(0, Routes.all());
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
        resize(1280, 860);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        try {
            if (driver != null) {
                assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                        .filteredOn(entry -> entry.getLevel().equals(Level.SEVERE))
                        .extracting(LogEntry::getMessage)
                        .isEmpty();
            }
        } finally {
            Optional.ofNullable(driver).ifPresent(ChromeDriver::quit);
            Optional.ofNullable(server).ifPresent(Server::close);
        }
    }

    ChromeDriver driver() {
        return driver;
    }

    /** Opens what follows the {@code #}, such as {@code games?position=nim+3}. */
    void open(String place) {
        driver.get(server.address() + "#" + place);
        find("main > *");
    }

    void reload() {
        driver.navigate().refresh();
        find("main > *");
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    WebElement find(String selector) {
        WebElement[] found = {null};
        await(selector, () -> {
            found[0] = driver.findElement(By.cssSelector(selector));
            return true;
        });
        return found[0];
    }

    /** Waits until the element is there and enabled. */
    void click(String selector) {
        await("a click on " + selector, () -> {
            WebElement element = driver.findElement(By.cssSelector(selector));
            boolean enabled = element.isEnabled();
            if (enabled) {
                element.click();
            }
            return enabled;
        });
    }

    /** Two clicks on one point of the screen; the second comes once {@code between} is there. */
    void doubleClick(String selector, String between) {
        Object point = driver.executeScript("""
                arguments[0].scrollIntoView({ block: 'nearest' });
                const box = arguments[0].getBoundingClientRect();
                return { x: box.x + box.width / 2, y: box.y + box.height / 2 };""", find(selector));
        for (int count = 1; count <= 2; count++) {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                Map<String, Object> event = new HashMap<>(Map.of("type", type, "button", "left", "clickCount", count));
                ((Map<?, ?>) point).forEach((axis, pixels) -> event.put((String) axis, pixels));
                driver.executeCdpCommand("Input.dispatchMouseEvent", event);
            }
            if (count == 1) {
                find(between);
            }
        }
    }

    /** Replaces a field's text. */
    void type(String field, CharSequence... keys) {
        find(field).sendKeys(Keys.chord(Keys.CONTROL, "a"));
        find(field).sendKeys(keys);
    }

    /** Picks the first option of a menu that has this in its text. */
    void choose(String menu, String text) {
        await("\"" + text + "\" in " + menu, () -> {
            Optional<WebElement> found = all(menu + " option:enabled").stream()
                    .filter(option -> option.getDomProperty("textContent").contains(text))
                    .findFirst();
            found.ifPresent(WebElement::click);
            return found.isPresent();
        });
    }

    /** Pastes on the page, outside any field. */
    void paste(String text) {
        driver.executeScript("""
                const clipboardData = new DataTransfer();
                clipboardData.setData('text', arguments[0]);
                dispatchEvent(new ClipboardEvent('paste', { clipboardData }));""", text);
    }

    /** What follows the {@code #} in the link that a button copies. */
    String copiedLink(String button) {
        driver.executeScript("navigator.clipboard.writeText = async (text) => { window.copied = text; }");
        click(button);
        return String.valueOf(driver.executeScript("return window.copied")).split("#", 2)[1];
    }

    /** As {@link #open}, in a browser whose storage holds only this. */
    void openAfresh(String place, Map<String, ?> stored) {
        driver.get("about:blank");
        String source = "sessionStorage.clear(); localStorage.clear(); Object.assign(localStorage, "
                + Json.write(stored, Locale.ENGLISH) + ")";
        var script = driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
        open(place);
        driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", script);
    }

    String value(String field) {
        return find(field).getDomProperty("value");
    }

    void awaitValue(String field, String text) {
        await("\"" + text + "\" in " + field, () -> value(field).equals(text));
    }

    List<String> texts(String selector) {
        return all(selector).stream()
                .map(found -> found.getDomProperty("textContent"))
                .toList();
    }

    /** Waits until the Amazons board shows the position after so many moves. */
    void awaitMoves(int count) {
        find("[aria-busy=false][data-moves='" + count + "']");
    }

    /** Waits until a person can move in this position of the Nim games. */
    void awaitPosition(String position) {
        find("#pictures[data-ready=true][data-position='" + position + "']");
    }

    void clickSpot(String spot) {
        click("[data-spot='" + spot + "'][aria-disabled=false]");
    }

    void awaitText(String selector, String text) {
        await(
                "\"" + text + "\" in " + selector,
                () -> all(selector).stream().anyMatch(found -> found.getText().contains(text)));
    }

    void await(String what, BooleanSupplier condition) {
        WebDriverException last = null;
        for (long start = System.nanoTime(); System.nanoTime() - start < PATIENCE_NANOS; ) {
            try {
                if (condition.getAsBoolean()) {
                    return;
                }
            } catch (WebDriverException redrawn) {
                last = redrawn;
            }
            LockSupport.parkNanos(30_000_000);
        }
        throw new AssertionError(
                "waited in vain for " + what + "; the page says:\n"
                        + driver.findElement(By.tagName("body")).getText(),
                last);
    }

    /** Saves the view in both themes and at both widths under {@code target/screenshots}; none may scroll sideways. */
    void photograph(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        for (int width : new int[] {390, 1280}) {
            resize(width, width < 700 ? 1500 : 860);
            for (int theme = 0; theme < 2; theme++) {
                assertThat(driver.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                        .as(name + " fits " + width + " pixels")
                        .isEqualTo(true);
                String shown = find("html").getDomAttribute("data-theme");
                Files.write(
                        folder.resolve(name + "-" + width + "-" + shown + ".png"),
                        driver.getScreenshotAs(OutputType.BYTES));
                click("#theme");
                find("html:not([data-theme=" + shown + "])");
            }
        }
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }
}

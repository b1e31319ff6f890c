package quiver.app.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import quiver.app.report.Json;
import quiver.app.server.Routes;
import quiver.app.server.http.Route;
import quiver.app.server.http.Server;

/** A server and an empty tab for each test, which fails if the page logs an error. The tests share a browser. */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    private static final long PATIENCE_NANOS = 90_000_000_000L;
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");
    private static final List<Route> ROUTES = Routes.all();

    private record Running(RemoteWebDriver driver, String firstTab) implements AutoCloseable {
        @Override
        public void close() {
            driver.quit();
        }
    }

    private final boolean isFirefox;
    private Server server;
    private Running running;
    private RemoteWebDriver driver;

    Browser() {
        this(false);
    }

    private Browser(boolean isFirefox) {
        this.isFirefox = isFirefox;
    }

    static Browser firefox() {
        return new Browser(true);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        running = (isFirefox ? context : context.getRoot())
                .getStore(ExtensionContext.Namespace.create(Browser.class))
                .computeIfAbsent(isFirefox, key -> start(), Running.class);
        driver = running.driver;
        driver.switchTo().newWindow(WindowType.TAB);
        server = Server.start(0, ROUTES);
        resize(1280, 860);
    }

    private Running start() {
        RemoteWebDriver started = isFirefox ? Drivers.firefox() : Drivers.chromium();
        return new Running(started, started.getWindowHandle());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (server == null) {
            return;
        }
        try {
            assertThat(takeErrors()).isEmpty();
        } finally {
            for (String tab : driver.getWindowHandles()) {
                if (!tab.equals(running.firstTab)) {
                    driver.switchTo().window(tab).close();
                }
            }
            driver.switchTo().window(running.firstTab);
            if (!isFirefox) {
                // A later test's server may get the same port.
                String origin = server.address().toString().replaceFirst("/$", "");
                command("Storage.clearDataForOrigin", Map.of("origin", origin, "storageTypes", "all"));
            }
            server.close();
        }
    }

    /** What the page has logged as errors since the last call. Firefox's driver has no log, so there the page keeps them. */
    List<String> takeErrors() {
        if (isFirefox) {
            return ((List<?>) driver.executeScript("return (window.faults ?? []).splice(0)"))
                    .stream().map(String::valueOf).toList();
        }
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    RemoteWebDriver driver() {
        return driver;
    }

    /** Only in Chromium. */
    Map<String, Object> command(String name, Map<String, Object> parameters) {
        return ((ChromeDriver) driver).executeCdpCommand(name, parameters);
    }

    void downloadTo(Path folder) {
        command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    /** Stops the server, and starts another on its port afterwards. */
    void withoutServer(Runnable meanwhile) {
        int port = URI.create(server.address().toString()).getPort();
        server.close();
        meanwhile.run();
        server = Server.start(port, ROUTES);
    }

    /** Opens what follows the {@code #}, such as {@code games?position=nim+3}. */
    void open(String place) {
        driver.get(server.address() + "#" + place);
        await("the link to be read", () -> !driver.getCurrentUrl().contains("?"));
        awaitView();
    }

    /** Opens a view with these keys and values in its link. */
    void open(String view, String... keysAndValues) {
        open(IntStream.range(0, keysAndValues.length / 2)
                .mapToObj(i -> keysAndValues[2 * i] + "=" + URLEncoder.encode(keysAndValues[2 * i + 1], UTF_8))
                .collect(Collectors.joining("&", view + "?", "")));
    }

    void reload() {
        driver.navigate().refresh();
        awaitView();
    }

    private void awaitView() {
        driver.executeAsyncScript("requestAnimationFrame(arguments[0])");
        find("main > *");
        if (isFirefox) {
            driver.executeScript("""
                    if (window.faults) return;
                    window.faults = [];
                    addEventListener('error', (event) => faults.push(event.message));
                    addEventListener('unhandledrejection', (event) => faults.push(`${event.reason}`));""");
        }
    }

    void resize(int width, int height) {
        if (isFirefox) {
            driver.manage().window().setSize(new Dimension(width, height));
            return;
        }
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** With a finger, and without scrolling to it. */
    void tap(String selector) {
        new Actions(driver, Duration.ZERO)
                .setActivePointer(PointerInput.Kind.TOUCH, "finger")
                .click(find(selector))
                .perform();
    }

    /** The names in the list of documents, the latest first. */
    List<String> documents() {
        click("#documents");
        find("dialog");
        List<String> names = texts("#document-list .open b");
        click(".close");
        return names;
    }

    /** Opens the latest document that has this in its name. */
    void openDocument(String name) {
        click("#documents");
        awaitText("#document-list", name);
        all("#document-list .open").stream()
                .filter(row -> row.getText().contains(name))
                .findFirst()
                .orElseThrow()
                .click();
        awaitView();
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
                command("Input.dispatchMouseEvent", event);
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

    /** What follows the {@code #} in the link that is copied. */
    String copiedLink() {
        driver.executeScript("navigator.clipboard.writeText = async (text) => { window.copied = text; }");
        click("#link");
        return String.valueOf(driver.executeScript("return window.copied")).split("#", 2)[1];
    }

    /** As {@link #open}, in a browser whose storage holds only this. */
    void openAfresh(String place, Map<String, ?> stored) {
        driver.get("about:blank");
        String source = "sessionStorage.clear(); localStorage.clear(); Object.assign(localStorage, "
                + Json.write(stored, Locale.ENGLISH) + ")";
        var script = command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
        open(place);
        command("Page.removeScriptToEvaluateOnNewDocument", script);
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
            // Asking often takes the processor from the slow work that is being waited for.
            LockSupport.parkNanos(Math.min(300_000_000, 30_000_000 + (System.nanoTime() - start) / 8));
        }
        throw new AssertionError(
                "waited in vain for " + what + "; the page says:\n"
                        + driver.findElement(By.tagName("body")).getText(),
                last);
    }

    /** Saves the view at two widths; neither may scroll sideways. */
    void photograph(String name) throws IOException {
        for (int width : new int[] {390, 1280}) {
            resize(width, width < 700 ? 720 : 860);
            screenshot(name + "-" + width);
        }
    }

    /** Pictures are fitted in the frame after a change. */
    void awaitLayout() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
    }

    /** Saves the screen under {@code target/screenshots}. */
    void screenshot(String name) throws IOException {
        awaitLayout();
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        assertThat(driver.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .as(name + " does not scroll sideways")
                .isEqualTo(true);
    }
}

package quiver.app.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Starts the browsers that are on the PATH. A test is skipped without its own, unless browsers are required. */
final class Drivers {
    private Drivers() {}

    static RemoteWebDriver chromium() {
        var options = new ChromeOptions().setBinary(onPath("chromium", "chromium-browser", "google-chrome"));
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
        var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
        return new ChromeDriver(service.build(), options);
    }

    static RemoteWebDriver firefox() {
        var options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr", "firefox").toPath())
                .addArguments("-headless")
                .addPreference("intl.accept_languages", "en");
        var service = new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver"));
        return new FirefoxDriver(service.build(), options);
    }

    private static File onPath(String... names) {
        Optional<File> found = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        if (found.isEmpty()) {
            String reason = names[0] + " is not on the PATH";
            assertThat(Boolean.getBoolean("requireBrowser")).as(reason).isFalse();
            System.err.println("Skipped a browser test: " + reason);
            abort(reason);
        }
        return found.orElseThrow();
    }
}

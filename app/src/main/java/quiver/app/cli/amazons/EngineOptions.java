package quiver.app.cli.amazons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.app.cli.Ranges;
import quiver.app.cli.ThreadsOption;
import quiver.support.Budget;

/** The options of any command that runs one engine. */
public final class EngineOptions {
    private static final long BYTES_FOR_PLAY = 768L << 20;

    @Mixin
    private SettingsOption settings = new SettingsOption();

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Option(names = "--memory", paramLabel = "MB")
    private @Nullable Integer megabytes;

    public List<String> settings() {
        return settings.assignments();
    }

    public Budget applyTo(Budget budget) {
        return applyTo(budget, BYTES_FOR_PLAY);
    }

    /** Without {@code --memory}, the budget's memory is cut to {@code standardBytes}. */
    public Budget applyTo(Budget budget, long standardBytes) {
        long bytes = megabytes == null
                ? Math.min(standardBytes, budget.memoryBytes())
                : (long) Ranges.within("--memory", megabytes, 1, (int) (budget.memoryBytes() >> 20)) << 20;
        return threads.applyTo(budget).withMemory(bytes);
    }
}

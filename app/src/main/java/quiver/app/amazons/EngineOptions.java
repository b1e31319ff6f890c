package quiver.app.amazons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.search.TreeSearch;
import quiver.app.cli.Ranges;
import quiver.app.cli.ThreadsOption;
import quiver.support.Budget;

/** The options of any command that runs one engine. */
final class EngineOptions {
    @Mixin
    private SettingsOption settings = new SettingsOption();

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Option(
            names = "--memory",
            paramLabel = "MB",
            description = "The most memory for the search (default: half of Java's heap, and for play at most 768).")
    private @Nullable Integer megabytes;

    public List<String> settings() {
        return settings.assignments();
    }

    public Budget applyTo(Budget budget) {
        return applyTo(budget, TreeSearch.STANDARD_BYTES);
    }

    /** Without {@code --memory}, the budget's memory is cut to {@code standardBytes}. */
    public Budget applyTo(Budget budget, long standardBytes) {
        long bytes = megabytes == null
                ? Math.min(standardBytes, budget.memoryBytes())
                : (long) Ranges.within("--memory", megabytes, 1, (int) (budget.memoryBytes() >> 20)) << 20;
        return threads.applyTo(budget).withMemory(bytes);
    }
}

package quiver.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.support.Budget;

/** {@code --threads}, for any command. */
public final class ThreadsOption {
    @Option(names = "--threads", paramLabel = "N")
    private @Nullable Integer threads;

    public Budget applyTo(Budget budget) {
        return threads == null ? budget : budget.withThreads(threads);
    }
}

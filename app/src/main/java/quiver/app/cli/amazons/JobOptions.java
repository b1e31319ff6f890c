package quiver.app.cli.amazons;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.app.cli.Console;
import quiver.app.cli.ThreadsOption;
import quiver.lab.internal.job.Cluster;
import quiver.lab.internal.job.LocalRunner;
import quiver.lab.internal.job.Runner;
import quiver.support.Budget;

/** The options that every job of the lab takes. */
final class JobOptions {
    static final int MOST_GAMES = 10_000_000;

    @Option(names = "--seed", paramLabel = "N")
    private long seed = 1;

    @Option(names = "--spark", paramLabel = "MASTER")
    private @Nullable String master;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    long seed() {
        return seed;
    }

    Budget budget(Console console) {
        return threads.applyTo(console.interruptibleBudget());
    }

    Runner runner() {
        return master == null ? new LocalRunner() : Cluster.installed().runnerFor(master);
    }
}

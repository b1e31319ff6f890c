package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Game;
import quiver.amazons.internal.record.RecordFormats;
import quiver.app.cli.Console;
import quiver.app.cli.ThreadsOption;
import quiver.app.report.lab.PositionsReport;
import quiver.lab.internal.job.Cluster;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.job.LocalRunner;
import quiver.lab.internal.job.Runner;
import quiver.lab.internal.positions.Prospector;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.AtomicFiles;

/** The options that every job of the lab takes. */
final class JobOptions {
    static final int MOST_GAMES = 10_000_000;
    /** The limit of a job that holds its games in memory. */
    static final int MOST_GAMES_KEPT = 100_000;

    @Option(names = "--seed", paramLabel = "N")
    private long seed = 1;

    @Option(names = "--spark", paramLabel = "MASTER")
    private @Nullable String master;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    static @Nullable Path journalOf(@Nullable Path output) {
        return output == null ? null : output.resolveSibling(output.getFileName() + ".journal");
    }

    long seed() {
        return seed;
    }

    Budget budget(Console console) {
        return threads.applyTo(console.interruptibleBudget());
    }

    /** Finds so many positions, and saves them if there is an {@code output}. */
    PositionsReport prospect(GameJob candidates, int count, @Nullable Path output, Console console) {
        if (output != null) {
            AtomicFiles.requireWritable(output);
        }
        List<Game> games = Prospector.find(candidates, count, runner(), budget(console));
        if (games.isEmpty()) {
            throw new LimitException(AMAZONS.say("positions.none"));
        }
        if (games.size() < count) {
            console.warn(AMAZONS.say("positions.few", games.size(), count));
        }
        if (output != null) {
            RecordFormats.save(PositionsReport.records(games), output);
        }
        return PositionsReport.of(games, output);
    }

    Runner runner() {
        return master == null ? new LocalRunner() : Cluster.installed().runnerFor(master);
    }
}

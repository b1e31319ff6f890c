package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.amazons.internal.player.Pace;
import quiver.app.cli.Ranges;

/** How long the players of the lab's games may think. */
final class PaceOptions {
    @Option(names = "--time", paramLabel = "T")
    private @Nullable Duration time;

    @Option(names = "--clock", paramLabel = "T[+T]")
    private @Nullable String clock;

    @Option(names = "--nodes", paramLabel = "N")
    private @Nullable Integer nodes;

    Optional<Pace> given() {
        if (Stream.of(time, clock, nodes).filter(Objects::nonNull).count() > 1) {
            throw AMAZONS.badInput("one.pace");
        }
        if (clock != null) {
            return Optional.of(Pace.parseClock(clock));
        }
        if (nodes != null) {
            return Optional.of(Pace.ofNodes(Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE)));
        }
        return Optional.ofNullable(time).map(Pace::perMove);
    }
}

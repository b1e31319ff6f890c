package quiver.app.cli.lab;

import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.amazons.internal.player.Pace;
import quiver.app.cli.Ranges;
import quiver.support.BadInputException;
import quiver.support.internal.Durations;

/** How long the players of the lab's games may think. */
final class PaceOptions {
    @Option(names = "--time", paramLabel = "T", description = "Time for each move.")
    private @Nullable Duration time;

    @Option(
            names = "--clock",
            paramLabel = "T[+T]",
            description = "Time for each side's whole game, and an increment: 10s+100ms.")
    private @Nullable String clock;

    @Option(names = "--nodes", paramLabel = "N", description = "Nodes for each move, which makes games repeatable.")
    private @Nullable Integer nodes;

    Pace orElse(Pace standard) {
        if (Stream.of(time, clock, nodes).filter(Objects::nonNull).count() > 1) {
            throw new BadInputException("give only one of --time, --clock and --nodes");
        }
        if (clock != null) {
            String[] parts = clock.split("\\+", 2);
            return Pace.onClock(
                    Durations.parse(parts[0]).toMillis(),
                    parts.length == 2 ? Durations.parse(parts[1]).toMillis() : 0);
        }
        if (nodes != null) {
            return Pace.ofNodes(Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE));
        }
        return time == null ? standard : Pace.perMove(time);
    }
}

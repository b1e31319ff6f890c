package quiver.app.cli.amazons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.amazons.Position;
import quiver.app.cli.Console;
import quiver.app.cli.Ranges;
import quiver.lab.internal.match.Openings;

/** How the games of a match or a tournament begin. */
final class OpeningOptions {
    @Option(names = "--openings", paramLabel = "FILE")
    private @Nullable String file;

    @Option(names = "--random-moves", paramLabel = "N")
    private @Nullable Integer randomMoves;

    /** Without a file, {@code start} is the one opening. With one, its options apply to each of the file's games. */
    Openings arrange(List<String> seats, StartOptions start, long seed, Console console) {
        Position position = file == null && start.isGiven() ? start.position(console) : null;
        Integer random = randomMoves == null ? null : Ranges.within("--random-moves", randomMoves, 0, 100);
        return Openings.arrange(seats, position, start.gamesIn(file, console), random, seed);
    }

    /** Two for each opening of the file, or else {@code usual}. */
    int games(Openings openings, int usual) {
        return file == null ? usual : 2 * openings.lines().size();
    }
}

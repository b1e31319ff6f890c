package quiver.lab.internal.selfplay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.job.GameJob;

/**
 * The engine against itself, at {@code nodes} simulations a move, from the position {@code fen} or else on boards of all sizes.
 * Each game's result is its {@link GameSamples}.
 */
public record SelfPlay(List<String> assignments, @Nullable String fen, int nodes, long seed) implements GameJob {
    /** A bad setting must be refused before it is written into a file's description. */
    public SelfPlay {
        Settings.standard().with(assignments);
    }

    @Override
    public String description() {
        return "self-play, seed " + seed + ", " + nodes + " nodes, settings " + assignments
                + (fen == null ? "" : ", from " + fen);
    }

    @Override
    public Table openTable() {
        return new SelfPlayTable(Settings.standard().with(assignments), fen, nodes, seed);
    }
}

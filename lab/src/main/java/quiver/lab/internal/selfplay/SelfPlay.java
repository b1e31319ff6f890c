package quiver.lab.internal.selfplay;

import java.util.List;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.job.GameJob;

/** The engine against itself, at {@code nodes} simulations a move. Each game's result is its {@link GameSamples}. */
public record SelfPlay(List<String> assignments, int nodes, long seed) implements GameJob {
    /** A bad setting must be refused before it is written into a file's description. */
    public SelfPlay {
        Settings.standard().with(assignments);
    }

    @Override
    public String description() {
        return "self-play, seed " + seed + ", " + nodes + " nodes, settings " + assignments;
    }

    @Override
    public Table openTable() {
        return new SelfPlayTable(Settings.standard().with(assignments), nodes, seed);
    }
}

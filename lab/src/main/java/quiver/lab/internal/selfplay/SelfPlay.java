package quiver.lab.internal.selfplay;

import java.util.List;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.job.GameJob;

/** The engine against itself, at {@code nodes} simulations a move. Each game's result is its {@link Samples}. */
public record SelfPlay(List<String> assignments, int nodes, long seed) implements GameJob {
    @Override
    public String description() {
        return "self-play, seed " + seed + ", " + nodes + " nodes, settings " + assignments;
    }

    @Override
    public Table openTable() {
        return new SelfPlayTable(Settings.standard().with(assignments), nodes, seed);
    }
}

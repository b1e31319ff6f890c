package quiver.lab.internal.positions;

import java.util.Optional;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.match.Openings;
import quiver.support.Budget;

/** Candidates for a {@link Prospector}: random openings whose estimated chance is within {@code tolerance} of a half. */
public record BalancedOpenings(Openings openings, int nodes, double tolerance) implements GameJob {
    /** A short search turns most candidates away, if it finds them this much further out. */
    private static final double SLACK = 0.05;

    private static final int SHORT_SEARCH = 500;

    @Override
    public String description() {
        return toString();
    }

    @Override
    public Table openTable() {
        Engine engine = new Engine();
        return (number, budget) -> {
            Game game = openings.begin(number, GameJob.randomFor(openings.seed(), number));
            engine.newGame(0);
            boolean balanced = imbalance(engine, game, Math.min(nodes, SHORT_SEARCH), budget) <= tolerance + SLACK
                    && imbalance(engine, game, nodes, budget) <= tolerance;
            return Prospector.encode(balanced ? Optional.of(game) : Optional.empty());
        };
    }

    private static double imbalance(Engine engine, Game game, int nodes, Budget budget) {
        double chance = engine.analyse(game.position(), nodes, 1, budget).winChance();
        budget.check();
        return Math.abs(chance - 0.5);
    }
}

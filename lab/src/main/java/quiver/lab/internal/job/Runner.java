package quiver.lab.internal.job;

import quiver.support.Budget;

/** Somewhere to play a job's games: this machine, or a cluster. */
public interface Runner {
    /** Takes finished games, one call at a time. A cluster may deliver a game twice. */
    @FunctionalInterface
    interface Results {
        void accept(int game, byte[] result);
    }

    /** Plays {@code games}, roughly in order, until all are done or the budget is spent. */
    void run(GameJob job, int[] games, Budget budget, Results results);
}

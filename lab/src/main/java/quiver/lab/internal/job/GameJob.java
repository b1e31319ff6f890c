package quiver.lab.internal.job;

import java.io.Serializable;
import java.util.SplittableRandom;
import quiver.support.Budget;

/** Numbered games that can be played in any order, on any machine. */
public interface GameJob extends Serializable {
    /** Plays games one at a time. */
    interface Table extends AutoCloseable {
        /** The game's result as bytes. Throws {@code LimitException} if the budget ends first. */
        byte[] play(int game, Budget budget);

        @Override
        default void close() {}
    }

    /** Everything that decides the games. A journal can be resumed only by a job that says the same. */
    String description();

    Table openTable();

    /** How many games a cluster's worker takes at once. If it is lost, so are they. */
    default int gamesAtOnce() {
        return 8;
    }

    /** The random numbers of one game, or pair of games, of a job. */
    static SplittableRandom randomFor(long seed, int game) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + game).split();
    }
}

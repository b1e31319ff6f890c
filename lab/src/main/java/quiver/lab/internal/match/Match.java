package quiver.lab.internal.match;

import quiver.amazons.internal.player.Pace;
import quiver.lab.internal.job.GameJob;

/** Two players, by their descriptions. Each pair of games starts with the same random moves, with colours swapped. */
public record Match(String a, String b, Pace paceOfA, Pace paceOfB, String fen, int randomMoves, long seed)
        implements GameJob {
    @Override
    public String description() {
        return a + " at " + paceOfA + " against " + b + " at " + paceOfB + ", from " + fen + " and " + randomMoves
                + " random moves, seed " + seed;
    }

    @Override
    public Table openTable() {
        return new Referee(this);
    }
}

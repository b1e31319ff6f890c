package quiver.amazons;

import java.util.Arrays;
import java.util.List;
import quiver.amazons.internal.Structural;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.search.Candidate;
import quiver.amazons.internal.search.Odds;

/** A move, and the play that the engine expects after it. */
public final class Line extends Structural {
    private final List<Move> moves;
    private final double winChance;
    private final boolean isProved;
    private final long visits;

    Line(Candidate line, Answer wins) {
        moves = Arrays.stream(line.moves()).mapToObj(Move::unpack).toList();
        isProved = wins != Answer.OPEN;
        winChance = !isProved ? Odds.chanceOf(line.logOdds()) : wins == Answer.YES ? 1 : 0;
        visits = line.visits();
    }

    /** At least one move. */
    public List<Move> moves() {
        return moves;
    }

    /** For the side that makes the first move: an estimate from 0 to 1, or exactly 0 or 1 if {@link #isProved}. */
    public double winChance() {
        return winChance;
    }

    /** Whether it is certain who wins after the first move. The moves that follow it are only expected. */
    public boolean isProved() {
        return isProved;
    }

    /** The simulations that began with the first move. */
    public long visits() {
        return visits;
    }

    @Override
    protected List<?> parts() {
        return List.of(moves, winChance, isProved, visits);
    }

    @Override
    public String toString() {
        return moves + " " + winChance;
    }
}

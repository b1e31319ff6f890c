package quiver.amazons;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A move, and the play that the engine expects after it. */
public final class Line {
    private final List<Move> moves;
    private final double winChance;
    private final long visits;

    Line(List<Move> moves, double winChance, long visits) {
        this.moves = List.copyOf(moves);
        this.winChance = winChance;
        this.visits = visits;
    }

    /** At least one move. */
    public List<Move> moves() {
        return moves;
    }

    /** An estimate from 0 to 1, for the side that makes the first move. */
    public double winChance() {
        return winChance;
    }

    /** The simulations that began with the first move. */
    public long visits() {
        return visits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Line that
                && moves.equals(that.moves)
                && winChance == that.winChance
                && visits == that.visits;
    }

    @Override
    public int hashCode() {
        return Objects.hash(moves, winChance, visits);
    }

    @Override
    public String toString() {
        return moves + " " + winChance;
    }
}

package quiver.amazons;

import java.util.Arrays;
import java.util.List;
import quiver.amazons.internal.Structural;
import quiver.amazons.internal.search.Candidate;

/** A move, and the play that the engine expects after it. */
public final class Line extends Structural {
    private final List<Move> moves;
    private final double winChance;
    private final long visits;

    Line(Candidate line, double winChance) {
        moves = Arrays.stream(line.moves()).mapToObj(Move::unpack).toList();
        this.winChance = winChance;
        visits = line.visits();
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
    protected List<?> parts() {
        return List.of(moves, winChance, visits);
    }

    @Override
    public String toString() {
        return moves + " " + winChance;
    }
}

package quiver.amazons.internal.search;

/** A line of packed moves from the root, with the log-odds for the side that starts it. */
public record Candidate(int[] moves, double logOdds, int visits) {
    public int move() {
        return moves[0];
    }
}

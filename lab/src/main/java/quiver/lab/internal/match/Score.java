package quiver.lab.internal.match;

/** Player A's wins and losses; Amazons has no draws. */
public record Score(int wins, int losses) {
    static final double Z_95 = 1.96;

    public int games() {
        return wins + losses;
    }

    /** Infinite when one side won every game, and not a number when there were none. */
    public double elo() {
        return eloOf((double) wins / games());
    }

    /** The ends of Wilson's 95% interval. It treats games as independent, which paired openings make cautious. */
    public double lowElo() {
        return wins == 0 ? Double.NEGATIVE_INFINITY : eloOf(wilson(-1));
    }

    public double highElo() {
        return losses == 0 ? Double.POSITIVE_INFINITY : eloOf(wilson(1));
    }

    static double shareOf(double elo) {
        return 1 / (1 + Math.pow(10, -elo / 400));
    }

    private static double eloOf(double share) {
        return 400 * Math.log10(share / (1 - share));
    }

    private double wilson(int sign) {
        double pseudoGames = Z_95 * Z_95;
        double spread = Z_95 * Math.sqrt((double) wins * losses / games() + pseudoGames / 4);
        return (wins + pseudoGames / 2 + sign * spread) / (games() + pseudoGames);
    }
}

package quiver.lab.internal.match;

/** Wald's sequential test of "A leads by {@code elo0}" against "by {@code elo1}", with 5% of errors each way. */
public record Sprt(double elo0, double elo1) {
    public static final double BOUND = Math.log(0.95 / 0.05);

    public double logLikelihoodRatio(Score score) {
        double share0 = Score.shareOf(elo0);
        double share1 = Score.shareOf(elo1);
        return score.wins() * Math.log(share1 / share0) + score.losses() * Math.log((1 - share1) / (1 - share0));
    }

    public boolean isDecided(Score score) {
        return Math.abs(logLikelihoodRatio(score)) >= BOUND;
    }

    /** {@code H1}, {@code H0} or {@code undecided}. */
    public String verdict(Score score) {
        return !isDecided(score) ? "undecided" : logLikelihoodRatio(score) > 0 ? "H1" : "H0";
    }
}

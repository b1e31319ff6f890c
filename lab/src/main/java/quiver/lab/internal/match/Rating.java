package quiver.lab.internal.match;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import quiver.amazons.internal.search.Odds;

/** A seat's Elo above the mean of all seats, and how far its 95% interval reaches to each side. */
public record Rating(double elo, double margin) {
    private static final double ELO_A_UNIT = 400 / Math.log(10);
    /** Before any game a rating is believed to be 0, give or take this. That keeps a clean sweep finite. */
    private static final double PRIOR_ELO = 1000;

    private static final int MOST_ROUNDS = 200;

    /** The likeliest ratings in Bradley and Terry's model, by Newton's method, with intervals from its curvature. */
    public static List<Rating> fit(int[][] wins) {
        int seats = wins.length;
        double prior = Math.pow(ELO_A_UNIT / PRIOR_ELO, 2);
        RealVector strength = new ArrayRealVector(seats);
        RealMatrix covariance;
        RealVector step;
        int round = 0;
        do {
            RealVector slope = strength.mapMultiply(-prior);
            RealMatrix curvature = MatrixUtils.createRealIdentityMatrix(seats).scalarMultiply(prior);
            for (int a = 0; a < seats; a++) {
                for (int b = 0; b < seats; b++) {
                    int games = wins[a][b] + wins[b][a];
                    double share = Odds.chanceOf(strength.getEntry(a) - strength.getEntry(b));
                    slope.addToEntry(a, wins[a][b] - games * share);
                    curvature.addToEntry(a, a, games * share * (1 - share));
                    curvature.addToEntry(a, b, -games * share * (1 - share));
                }
            }
            covariance = MatrixUtils.inverse(curvature);
            step = covariance.operate(slope);
            // Whole steps can overshoot where the scores are lopsided.
            strength = strength.add(step.mapDivide(Math.max(1, step.getLInfNorm())));
        } while (step.getLInfNorm() > 1e-7 && ++round < MOST_ROUNDS);
        List<Rating> ratings = new ArrayList<>();
        for (int seat = 0; seat < seats; seat++) {
            // Games say nothing of the mean, whose variance is taken out.
            double variance = covariance.getEntry(seat, seat) - 1 / (prior * seats);
            ratings.add(
                    new Rating(ELO_A_UNIT * strength.getEntry(seat), Score.Z_95 * ELO_A_UNIT * Math.sqrt(variance)));
        }
        return ratings;
    }
}

package quiver.amazons.internal.search;

/**
 * The search's scale of values, from 0 to 1. Near one half it is the chance of winning, but its tails are long, so that
 * a side that is far ahead or behind still fights for squares.
 */
public final class Odds {
    private Odds() {}

    public static float valueOf(float logOdds) {
        return 0.5f + 0.5f * logOdds / (float) Math.sqrt(logOdds * logOdds + 4);
    }

    public static double logOddsOf(double value) {
        double lead = 2 * value - 1;
        return 2 * lead / Math.sqrt(Math.max(1e-6, 1 - lead * lead));
    }

    /** The natural logarithm within 0.06, and the same on every processor. */
    static float roughLog(float number) {
        return (Float.floatToRawIntBits(number) - Float.floatToRawIntBits(1f)) * (0.6931f / (1 << 23));
    }

    public static double chanceOf(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }
}

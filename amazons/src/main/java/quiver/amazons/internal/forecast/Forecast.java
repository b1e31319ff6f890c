package quiver.amazons.internal.forecast;

/** A reusable guess about one question. All three numbers are logarithms to base 2. */
public final class Forecast {
    /** The log-odds of a result that is known. */
    public static final float CERTAIN = 12;

    /** The odds that the mover wins. */
    public float odds;
    /** The work to prove that, if it is so. */
    public float win;
    /** The work to prove that the mover loses, if that is so. */
    public float loss;

    public void set(Forecast other) {
        odds = other.odds;
        win = other.win;
        loss = other.loss;
    }

    /** The work to prove the likelier result. */
    public float work() {
        return odds > 0 ? win : loss;
    }

    /** The work of a try to prove a loss, raised by {@code caution} times the tries that it takes to find one. */
    public float riskyLoss(float caution) {
        return loss + caution * Log2.tries(odds);
    }

    public float riskyWin(float caution) {
        return win + caution * Log2.tries(-odds);
    }
}

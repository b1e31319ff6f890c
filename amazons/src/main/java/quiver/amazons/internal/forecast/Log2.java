package quiver.amazons.internal.forecast;

/** Powers of two and their logarithms to within 6%, read off a float's bits, and so the same on every machine. */
public final class Log2 {
    private static final int BIAS = 127;
    private static final float FRACTION = 1 << 23;
    private static final float LARGEST = 60;

    private Log2() {}

    public static float power(float exponent) {
        float clamped = exponent > LARGEST ? LARGEST : exponent < -LARGEST ? -LARGEST : exponent;
        return Float.intBitsToFloat((int) ((clamped + BIAS) * FRACTION));
    }

    public static float of(float positive) {
        return Float.floatToRawIntBits(positive) / FRACTION - BIAS;
    }

    /** The logarithm of the number of tries to one success, if each fails at these log-odds. */
    public static float tries(float oddsOfFailing) {
        return of(1 + power(oddsOfFailing));
    }
}

package quiver.theory.partizan;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An exact fraction whose denominator is a power of two: the numbers of short games. Immutable. */
public final class Dyadic implements Comparable<Dyadic> {
    public static final Dyadic ZERO = of(0);

    private final BigInteger numerator;
    private final int exponent;

    private Dyadic(BigInteger numerator, int exponent) {
        this.numerator = numerator;
        this.exponent = exponent;
    }

    public static Dyadic of(long integer) {
        return new Dyadic(BigInteger.valueOf(integer), 0);
    }

    /** The number {@code numerator / 2^exponent}. */
    public static Dyadic of(BigInteger numerator, int exponent) {
        int cancelled = numerator.signum() == 0 ? exponent : Math.min(exponent, numerator.getLowestSetBit());
        return new Dyadic(numerator.shiftRight(cancelled), exponent - cancelled);
    }

    /** The numerator in lowest terms. */
    public BigInteger numerator() {
        return numerator;
    }

    /** The denominator in lowest terms is 2 to this power. */
    public int exponent() {
        return exponent;
    }

    public int signum() {
        return numerator.signum();
    }

    public BigInteger floor() {
        return numerator.shiftRight(exponent);
    }

    public Dyadic plus(Dyadic other) {
        int common = Math.max(exponent, other.exponent);
        return of(over(common).add(other.over(common)), common);
    }

    public Dyadic minus(Dyadic other) {
        return plus(other.negate());
    }

    public Dyadic negate() {
        return new Dyadic(numerator.negate(), exponent);
    }

    public Dyadic half() {
        return of(numerator, exponent + 1);
    }

    /** The nearest double. */
    public double doubleValue() {
        return new BigDecimal(numerator.multiply(BigInteger.valueOf(5).pow(exponent)), exponent).doubleValue();
    }

    @Override
    public int compareTo(Dyadic other) {
        int common = Math.max(exponent, other.exponent);
        return over(common).compareTo(other.over(common));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dyadic that && exponent == that.exponent && numerator.equals(that.numerator);
    }

    @Override
    public int hashCode() {
        return numerator.hashCode() * 127 + exponent;
    }

    /** As in {@code 5} or {@code -3/4}. */
    @Override
    public String toString() {
        return exponent == 0 ? numerator.toString() : numerator + "/" + BigInteger.ONE.shiftLeft(exponent);
    }

    private BigInteger over(int largerExponent) {
        return numerator.shiftLeft(largerExponent - exponent);
    }
}

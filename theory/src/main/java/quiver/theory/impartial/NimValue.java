package quiver.theory.impartial;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A nim value of any size, or the infinite value that Smith and Fraenkel give a position on which either player can
 * keep play going. An infinite value carries its <em>exits</em>: the finite values that one move can reach.
 */
public final class NimValue {
    public static final NimValue ZERO = new NimValue(0, null, null);

    private final long small;
    private final @Nullable BigInteger huge;
    private final @Nullable List<NimValue> exits;

    private NimValue(long small, @Nullable BigInteger huge, @Nullable List<NimValue> exits) {
        this.small = small;
        this.huge = huge;
        this.exits = exits;
    }

    /**
     * The finite value.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public static NimValue of(long value) {
        if (value < 0) {
            throw new IllegalArgumentException("a nim value cannot be negative: " + value);
        }
        return value == 0 ? ZERO : new NimValue(value, null, null);
    }

    /**
     * The finite value.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public static NimValue of(BigInteger value) {
        if (value.signum() < 0) {
            throw new IllegalArgumentException("a nim value cannot be negative: " + value);
        }
        return value.bitLength() < Long.SIZE ? of(value.longValue()) : new NimValue(-1, value, null);
    }

    /** The infinite value with these finite exits. */
    public static NimValue infinite(Collection<NimValue> exits) {
        Stream<BigInteger> different =
                exits.stream().map(NimValue::toBigInteger).distinct();
        return new NimValue(-1, null, different.sorted().map(NimValue::of).toList());
    }

    public boolean isFinite() {
        return exits == null;
    }

    public boolean isZero() {
        return small == 0;
    }

    /** The exits in rising order; a finite value has none. */
    public List<NimValue> exits() {
        return exits == null ? List.of() : exits;
    }

    /**
     * The finite value as a number.
     *
     * @throws ArithmeticException if the value is infinite
     */
    public BigInteger toBigInteger() {
        if (exits != null) {
            throw new ArithmeticException(this + " is not finite");
        }
        return huge == null ? BigInteger.valueOf(small) : huge;
    }

    /** The value if it is finite and fits an {@code int}, and otherwise -1. */
    public int asInt() {
        return small <= Integer.MAX_VALUE ? (int) small : -1;
    }

    /** The value of a sum of two games: the xor, for finite values. */
    public NimValue plus(NimValue other) {
        if ((small | other.small) >= 0) {
            return of(small ^ other.small);
        }
        if (isFinite()) {
            return other.isFinite() ? of(toBigInteger().xor(other.toBigInteger())) : other.plus(this);
        }
        return infinite(other.isFinite() ? exits().stream().map(other::plus).toList() : List.of());
    }

    /** Who wins a game of this value under normal play. */
    public Winner winner() {
        if (isFinite()) {
            return isZero() ? Winner.SECOND : Winner.FIRST;
        }
        return exits().contains(ZERO) ? Winner.FIRST : Winner.DRAW;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NimValue value
                && small == value.small
                && Objects.equals(huge, value.huge)
                && Objects.equals(exits, value.exits);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(small) ^ Objects.hashCode(huge) ^ Objects.hashCode(exits);
    }

    /** Decimal digits, or {@code inf(0,2)} for the infinite value with exits 0 and 2. */
    @Override
    public String toString() {
        if (exits != null) {
            return exits.stream().map(NimValue::toString).collect(Collectors.joining(",", "inf(", ")"));
        }
        return huge == null ? Long.toString(small) : huge.toString();
    }
}

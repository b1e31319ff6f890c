package quiver.theory.impartial.heap;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A proved period of a game's nim values. Both numbers are the least possible. */
public final class Period {
    private final BigInteger preperiod;
    private final BigInteger length;

    Period(BigInteger preperiod, BigInteger length) {
        this.preperiod = preperiod;
        this.length = length;
    }

    /** The first heap from which the values repeat. */
    public BigInteger preperiod() {
        return preperiod;
    }

    public BigInteger length() {
        return length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Period period && preperiod.equals(period.preperiod) && length.equals(period.length);
    }

    @Override
    public int hashCode() {
        return Objects.hash(preperiod, length);
    }

    @Override
    public String toString() {
        return "period " + length + " from heap " + preperiod;
    }
}

package quiver.theory.impartial.internal.classic;

import java.math.BigInteger;

/** A part that is given by two numbers. */
record Pair(BigInteger first, BigInteger second) {
    BigInteger smaller() {
        return first.min(second);
    }

    BigInteger larger() {
        return first.max(second);
    }

    @Override
    public String toString() {
        return first + " " + second;
    }
}

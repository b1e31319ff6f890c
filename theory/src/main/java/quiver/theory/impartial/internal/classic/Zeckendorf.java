package quiver.theory.impartial.internal.classic;

import java.math.BigInteger;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.internal.Lazy;

/** A number as a sum of Fibonacci numbers, no two of them neighbours. Bit i stands for the ith of 1, 2, 3, 5... */
record Zeckendorf(BigInteger number, BitSet digits) {
    static Zeckendorf of(BigInteger number) {
        BigInteger term = BigInteger.ONE;
        BigInteger next = BigInteger.TWO;
        int index = 0;
        for (; next.compareTo(number) <= 0; index++) {
            next = next.add(term);
            term = next.subtract(term);
        }
        BitSet digits = new BitSet();
        for (BigInteger rest = number; rest.signum() > 0; index--) {
            if (term.compareTo(rest) <= 0) {
                digits.set(index);
                rest = rest.subtract(term);
            }
            term = next.subtract(term);
            next = next.subtract(term);
        }
        return new Zeckendorf(number, digits);
    }

    /** The terms, smallest first. They are not stored, since a huge number has very many huge terms. */
    Iterable<BigInteger> terms() {
        return Lazy.from(() -> new Lazy.Source<>() {
            private BigInteger term = BigInteger.ONE;
            private BigInteger following = BigInteger.ONE;
            private int index = -1;

            @Override
            public @Nullable BigInteger next() {
                int wanted = digits.nextSetBit(index + 1);
                for (; index < wanted; index++) {
                    following = following.add(term);
                    term = following.subtract(term);
                }
                return wanted < 0 ? null : term;
            }
        });
    }
}

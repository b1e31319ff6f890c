package quiver.theory.impartial.internal.classic;

import java.math.BigInteger;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.theory.impartial.internal.lists.Lazy;

/** A number as a sum of Fibonacci numbers, no two of them neighbours. Bit i stands for the ith of 1, 2, 3, 5... */
record Zeckendorf(BigInteger number, BitSet digits) {
    /** Up to this many bits or places, going term by term is quicker than dividing or doubling. */
    private static final int SHORT = 2000;

    /** A little above half of 1 / log2(phi), which is the number of digits for each bit. */
    private static final double HALF_THE_DIGITS_A_BIT = 0.73;

    /** The Fibonacci numbers F(n) and F(n + 1), with F(0) = 0. Bit i stands for F(i + 2). */
    private record Neighbours(BigInteger low, BigInteger high) {
        static Neighbours at(int n) {
            if (n == 0) {
                return new Neighbours(BigInteger.ZERO, BigInteger.ONE);
            }
            Neighbours half = at(n / 2);
            Neighbours even = new Neighbours(
                    half.low.multiply(half.high.shiftLeft(1).subtract(half.low)),
                    half.low.pow(2).add(half.high.pow(2)));
            return n % 2 == 0 ? even : even.next();
        }

        Neighbours next() {
            return new Neighbours(high, low.add(high));
        }

        Neighbours previous() {
            return new Neighbours(high.subtract(low), low);
        }
    }

    static Zeckendorf of(BigInteger number, Budget budget) {
        BitSet digits = new BitSet();
        setDigits(number, 0, digits, budget);
        return new Zeckendorf(number, digits);
    }

    /**
     * The upper digits are those of the largest u that, raised by m places, does not pass the number. Raised, u is
     * F(m) (floor((u + 1) phi) - 1) + F(m - 1) u; and while u + 1 is below F(m - 1), F(m) / F(m - 1) serves for phi.
     */
    private static void setDigits(BigInteger number, int offset, BitSet digits, Budget budget) {
        if (number.bitLength() <= SHORT) {
            setGreedily(number, offset, digits);
            return;
        }
        budget.check();
        int places = (int) (number.bitLength() * HALF_THE_DIGITS_A_BIT);
        Neighbours shift = Neighbours.at(places - 1);
        // Raising multiplies by about the Lucas number, so this is at most two too large.
        BigInteger upper = number.divide(shift.low.shiftLeft(1).add(shift.high)).add(BigInteger.ONE);
        budget.check();
        BigInteger[] golden = upper.add(BigInteger.ONE).multiply(shift.high).divideAndRemainder(shift.low);
        BigInteger fraction = golden[1];
        BigInteger rest = number.subtract(shift.high.multiply(golden[0].subtract(BigInteger.ONE)))
                .subtract(shift.low.multiply(upper));
        while (rest.signum() < 0) {
            upper = upper.subtract(BigInteger.ONE);
            rest = rest.add(shift.low);
            for (fraction = fraction.subtract(shift.high); fraction.signum() < 0; fraction = fraction.add(shift.low)) {
                rest = rest.add(shift.high);
            }
        }
        setDigits(upper, offset + places, digits, budget);
        setDigits(rest, offset, digits, budget);
    }

    private static void setGreedily(BigInteger number, int offset, BitSet digits) {
        Neighbours terms = Neighbours.at(2);
        int index = 0;
        for (; terms.high.compareTo(number) <= 0; index++) {
            terms = terms.next();
        }
        for (BigInteger rest = number; rest.signum() > 0; index--) {
            if (terms.low.compareTo(rest) <= 0) {
                digits.set(offset + index);
                rest = rest.subtract(terms.low);
            }
            terms = terms.previous();
        }
    }

    /** The terms, smallest first. They are not stored, since a huge number has very many huge terms. */
    Iterable<BigInteger> terms(Budget budget) {
        return Lazy.from(() -> new Lazy.Source<>() {
            private Neighbours terms = Neighbours.at(1);
            private int index = -1;

            @Override
            public @Nullable BigInteger next() {
                int wanted = digits.nextSetBit(index + 1);
                if (wanted > SHORT) {
                    budget.check();
                }
                if (wanted - index > SHORT) {
                    terms = Neighbours.at(wanted + 2);
                    index = wanted;
                }
                for (; index < wanted; index++) {
                    terms = terms.next();
                }
                return wanted < 0 ? null : terms.low;
            }
        });
    }
}

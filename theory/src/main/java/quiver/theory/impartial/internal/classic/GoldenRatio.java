package quiver.theory.impartial.internal.classic;

import java.math.BigInteger;

/** Multiples of the golden ratio, in whole numbers only: doubles fail from about 10^8 on. */
final class GoldenRatio {
    private static final BigInteger FIVE = BigInteger.valueOf(5);
    private static final int BITS_OF_A_DOUBLE = 52;

    private GoldenRatio() {}

    /** floor(k * phi), which is (k + sqrt(5 k^2)) / 2. */
    static BigInteger floorTimes(BigInteger k) {
        return k.add(squareRoot(k.multiply(k).multiply(FIVE))).shiftRight(1);
    }

    /** The number with which {@code n} forms a golden pair. Every number is in exactly one. */
    static BigInteger partner(BigInteger n) {
        BigInteger next = n.add(BigInteger.ONE);
        BigInteger lowerMembers = floorTimes(next).subtract(next);
        return floorTimes(lowerMembers).equals(n) ? n.add(lowerMembers) : lowerMembers;
    }

    /** One Newton step from the root of the top half. {@link BigInteger#sqrt} does every step at full length. */
    private static BigInteger squareRoot(BigInteger n) {
        if (n.bitLength() <= BITS_OF_A_DOUBLE) {
            return BigInteger.valueOf((long) Math.sqrt(n.doubleValue()));
        }
        int shift = n.bitLength() / 4;
        BigInteger guess =
                squareRoot(n.shiftRight(2 * shift)).add(BigInteger.ONE).shiftLeft(shift);
        BigInteger root = guess.add(n.divide(guess)).shiftRight(1);
        while (root.multiply(root).compareTo(n) > 0) {
            root = root.subtract(BigInteger.ONE);
        }
        return root;
    }
}

package quiver.theory.partizan.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import quiver.theory.partizan.Dyadic;

/**
 * The numbers that a store has met, each with a rank, so that numbers of any size compare as two longs.
 *
 * <p>A <em>cut</em> is a number or the place just beside it, as an int: {@code 4 * index + 1} is the number itself,
 * one less is just below it, and one more is just above. A game G has two cuts: G &lt;= x for exactly the numbers x
 * from its left cut up, and G &gt;= x for those from its right cut down. Their numbers are G's stops.
 */
final class NumberLine {
    /** The cuts beyond every number. */
    static final int BOTTOM = 1;

    static final int TOP = 5;

    private static final long END_RANK = 1L << 61;
    private static final long SPACING = 1L << 32;

    private final TreeMap<Dyadic, Integer> indices = new TreeMap<>();
    private final List<Dyadic> numbers = new ArrayList<>(List.of(Dyadic.ZERO, Dyadic.ZERO));
    private long[] ranks = {-END_RANK, END_RANK};

    int cutAt(Dyadic number) {
        Integer index = indices.get(number);
        return 4 * (index == null ? add(number) : index) + 1;
    }

    Dyadic numberAt(int cut) {
        return numbers.get(cut >> 2);
    }

    /** Ranks are ordered as cuts are. They hold until the next new number. */
    long rank(int cut) {
        return ranks[cut >> 2] + (cut & 3);
    }

    /** The cut exactly on the number that {@code cut} is on or beside. */
    static int onNumber(int cut) {
        return cut & ~3 | 1;
    }

    /** Whether some number lies from the left cut {@code low} to the right cut {@code high}. */
    boolean hasNumberBetween(int low, int high) {
        return rank(low) <= rank(high);
    }

    /** The simplest such number. */
    Dyadic simplestBetween(int low, int high) {
        boolean positive = !admits(low, Dyadic.ZERO, 1);
        if (!positive && admits(high, Dyadic.ZERO, -1)) {
            return Dyadic.ZERO;
        }
        int near = positive ? low : high;
        int outwards = positive ? 1 : -1;
        Dyadic bound = numberAt(near);
        for (int exponent = 0; ; exponent++) {
            BigInteger size = bound.numerator().abs().shiftLeft(exponent - bound.exponent());
            Dyadic candidate = Dyadic.of(positive ? size : size.negate(), exponent);
            if (!admits(near, candidate, outwards)) {
                candidate = candidate.plus(Dyadic.of(BigInteger.valueOf(outwards), exponent));
            }
            if (admits(positive ? high : low, candidate, -outwards)) {
                return candidate;
            }
        }
    }

    /** Whether {@code number} is on {@code cut} or past it in the direction of the sign. */
    private boolean admits(int cut, Dyadic number, int sign) {
        if (onNumber(cut) <= TOP) {
            return true;
        }
        int order = sign * number.compareTo(numberAt(cut));
        return order > 0 || (order == 0 && cut == onNumber(cut));
    }

    private int add(Dyadic number) {
        Map.Entry<Dyadic, Integer> below = indices.lowerEntry(number);
        Map.Entry<Dyadic, Integer> above = indices.higherEntry(number);
        long low =
                below == null ? (above == null ? 0 : ranks[above.getValue()] - 2 * SPACING) : ranks[below.getValue()];
        long high = above == null ? low + 2 * SPACING : ranks[above.getValue()];
        int index = numbers.size();
        numbers.add(number);
        indices.put(number, index);
        if (index == ranks.length) {
            ranks = Arrays.copyOf(ranks, 2 * index);
        }
        ranks[index] = (low + high) / 2;
        if (high - low < 8) {
            long rank = 0;
            for (int each : indices.values()) {
                ranks[each] = rank;
                rank += SPACING;
            }
        }
        return index;
    }
}

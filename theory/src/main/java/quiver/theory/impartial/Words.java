package quiver.theory.impartial;

import java.math.BigInteger;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Collectors;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.internal.Numbers;
import quiver.theory.impartial.internal.text.PositionTokens;

/**
 * The words after a game's name, split at spaces and commas. Numbers are never negative, and may be written
 * {@code 1e18}, {@code 10^18} or in full-width digits.
 */
public final class Words extends AbstractList<String> implements RandomAccess {
    private final PositionTokens tokens;
    private final int from;
    private final int size;

    Words(PositionTokens tokens, int from, int to) {
        this.tokens = tokens;
        this.from = from;
        this.size = to - from;
    }

    public static Words of(String text) {
        PositionTokens tokens = PositionTokens.ofWords(text);
        return new Words(tokens, 0, tokens.size());
    }

    public static Words of(long... numbers) {
        return of(Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(" ")));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public String get(int index) {
        return tokens.get(from + Objects.checkIndex(index, size));
    }

    /** Refuses any other count of words. {@code expected} is shown to the user, as in "two heaps, A B". */
    public Words require(int least, int most, String expected) {
        if (size < least || size > most) {
            throw new BadInputException("expected " + expected + ", but found " + (size == 0 ? "nothing" : size));
        }
        return this;
    }

    public BigInteger number(int index) {
        int token = from + Objects.checkIndex(index, size);
        long plain = tokens.plainNumber(token);
        if (plain >= 0) {
            return BigInteger.valueOf(plain);
        }
        try {
            if (tokens.looksLikeThousands(token)) {
                throw new BadInputException(Text.quote(get(index))
                        + " looks like part of a longer number, but commas separate numbers; write 1000 or 1e3");
            }
            return WholeNumbers.parse(get(index));
        } catch (BadInputException e) {
            throw new BadInputException(placeOf(index) + e.getMessage(), e);
        }
    }

    /** A number that must fit 63 bits. */
    public long longAt(int index) {
        BigInteger number = number(index);
        if (number.bitLength() >= Long.SIZE) {
            throw new LimitException(placeOf(index) + Text.quote(get(index)) + " is past the limit of 2^63-1");
        }
        return number.longValue();
    }

    /** Every word as a number. */
    public List<BigInteger> numbers() {
        return Numbers.of(size, index -> tokens.plainNumber(from + index), this::get, this::number);
    }

    private String placeOf(int index) {
        return tokens.lineOf(from + index) + (size == 1 ? "" : "number " + (index + 1) + ": ");
    }
}

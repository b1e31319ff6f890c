package quiver.theory.impartial;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.math.BigInteger;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Collectors;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.internal.lists.Numbers;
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

    /**
     * {@code expected} is shown to the user, as in "two heaps, A B".
     *
     * @throws BadInputException for any other count of words
     */
    public Words require(int least, int most, String expected) {
        return require(least, most, Messages.concat(expected));
    }

    /** As {@link #require(int, int, String)}, for rules that speak more than one language. */
    public Words require(int least, int most, Message expected) {
        if (size < least || size > most) {
            throw size == 0
                    ? POSITIONS.badInput("expected.none", expected)
                    : POSITIONS.badInput("expected.count", expected, size);
        }
        return this;
    }

    /**
     * The word as a number of any size.
     *
     * @throws BadInputException naming the word's place, if it is no whole number
     */
    public BigInteger number(int index) {
        int token = from + Objects.checkIndex(index, size);
        long plain = tokens.plainNumber(token);
        if (plain >= 0) {
            return BigInteger.valueOf(plain);
        }
        try {
            if (tokens.looksLikeThousands(token)) {
                throw POSITIONS.badInput("thousands", Text.quote(get(index)));
            }
            return WholeNumbers.parse(get(index));
        } catch (BadInputException e) {
            throw new BadInputException(placed(index, e.reason()), e);
        }
    }

    /**
     * The word as a {@code long}.
     *
     * @throws LimitException if the number does not fit 63 bits
     */
    public long longAt(int index) {
        BigInteger number = number(index);
        if (number.bitLength() >= Long.SIZE) {
            throw new LimitException(placed(index, POSITIONS.say("past.long", Text.quote(get(index)))));
        }
        return number.longValue();
    }

    /** Every word as a number. */
    public List<BigInteger> numbers() {
        return Numbers.of(size, index -> tokens.plainNumber(from + index), this::get, this::number);
    }

    private Message placed(int index, Message cause) {
        Message inLine = size == 1 ? cause : POSITIONS.say("at.number", index + 1, cause);
        long line = tokens.lineOf(from + index);
        return line == 0 ? inLine : POSITIONS.say("at.line", line, inLine);
    }
}

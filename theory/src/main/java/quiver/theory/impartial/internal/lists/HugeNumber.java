package quiver.theory.impartial.internal.lists;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.internal.WholeNumbers;

/**
 * A number past 63 bits. Turning many digits into a number, or back, takes a noticeable time, so each is done at most
 * once, and only when it is needed: by then there is a budget to heed.
 */
final class HugeNumber {
    private static final int DIGITS_OF_A_LONG = 19;
    private static final int DIGITS_READ_AT_ONCE = 2000;

    private volatile @Nullable BigInteger value;
    private volatile @Nullable String digits;

    private HugeNumber(@Nullable BigInteger value, @Nullable String digits) {
        this.value = value;
        this.digits = digits;
    }

    static HugeNumber of(BigInteger value) {
        return new HugeNumber(value, null);
    }

    /** Present if the word is surely a valid number past 63 bits, written as it would be printed. */
    static Optional<HugeNumber> ofDigits(String word) {
        boolean isPlain = word.length() > DIGITS_OF_A_LONG
                && word.length() <= WholeNumbers.MOST_DIGITS
                && word.charAt(0) != '0'
                && word.chars().allMatch(c -> c >= '0' && c <= '9');
        return isPlain ? Optional.of(new HugeNumber(null, word)) : Optional.empty();
    }

    BigInteger value() {
        BigInteger known = value;
        if (known == null) {
            known = parse(Objects.requireNonNull(digits));
            value = known;
        }
        return known;
    }

    /** By halves, since {@link BigInteger} reads digits in quadratic time. */
    private static BigInteger parse(String digits) {
        if (digits.length() <= DIGITS_READ_AT_ONCE) {
            return new BigInteger(digits);
        }
        int half = digits.length() / 2;
        return parse(digits.substring(0, half))
                .multiply(BigInteger.TEN.pow(digits.length() - half))
                .add(parse(digits.substring(half)));
    }

    @Override
    public String toString() {
        String known = digits;
        if (known == null) {
            known = value().toString();
            digits = known;
        }
        return known;
    }
}

package quiver.support.internal;

import static quiver.support.internal.Messages.SUPPORT;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.support.BadInputException;
import quiver.support.LimitException;

/** Whole numbers as people type them: {@code 1_000}, {@code 2.5e9}, {@code 10^18}, {@code 2**64-1}, {@code 1e9+7}. */
public final class WholeNumbers {
    public static final int MOST_DIGITS = 100_000;

    private static final Pattern FORM =
            Pattern.compile("(?<digits>\\d++)|(?:(?<base>\\d++)(?:\\^|\\*\\*)(?<power>\\d++)"
                    + "|(?<mantissa>\\d++(?:\\.\\d++)?)[eE]\\+?(?<exponent>\\d++))(?<offset>[-+]\\d++)?");

    private WholeNumbers() {}

    /** A number of at least 0. */
    public static BigInteger parse(String typed) {
        if (typed.length() > MOST_DIGITS) {
            throw tooLong(typed);
        }
        String text = Text.halfWidth(typed).strip().replace("_", "");
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            boolean negative =
                    text.startsWith("-") && FORM.matcher(text.substring(1)).matches();
            throw SUPPORT.badInput(negative ? "negative" : "not.whole", Text.quote(typed));
        }
        if (form.group("digits") != null) {
            return new BigInteger(text);
        }
        BigInteger number = form.group("base") != null ? power(form, typed) : scientific(form, typed);
        number = form.group("offset") == null ? number : number.add(new BigInteger(form.group("offset")));
        if (number.signum() < 0) {
            throw SUPPORT.badInput("negative", Text.quote(typed));
        }
        return number;
    }

    /** A number from 0 to 2^63-1. */
    public static long parseLong(String typed) {
        BigInteger number = parse(typed);
        if (number.bitLength() >= Long.SIZE) {
            throw SUPPORT.pastLimit("past.long", Text.quote(typed));
        }
        return number.longValue();
    }

    private static BigInteger power(Matcher form, String typed) {
        BigInteger base = new BigInteger(form.group("base"));
        double power = Double.parseDouble(form.group("power"));
        double digitsOfBase = base.bitLength() < 1000
                ? Math.log10(Math.max(2, base.doubleValue()))
                : form.group("base").length();
        if (power * digitsOfBase > MOST_DIGITS) {
            throw tooLong(typed);
        }
        return base.pow((int) power);
    }

    private static BigInteger scientific(Matcher form, String typed) {
        double exponent = Double.parseDouble(form.group("exponent"));
        if (exponent + form.group("mantissa").length() - 1 > MOST_DIGITS) {
            throw tooLong(typed);
        }
        try {
            return new BigDecimal(form.group("mantissa"))
                    .scaleByPowerOfTen((int) exponent)
                    .toBigIntegerExact();
        } catch (ArithmeticException e) {
            throw new BadInputException(SUPPORT.say("not.whole", Text.quote(typed)), e);
        }
    }

    private static LimitException tooLong(String typed) {
        return SUPPORT.pastLimit("past.digits", Text.quote(typed), Text.grouped(MOST_DIGITS));
    }
}

package quiver.theory.partizan.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.internal.text.Wording;
import quiver.theory.partizan.Dyadic;

/** Sums without signs, such as {@code 2*3}, that arithmetic would read as a product or a power. */
public final class Lookalikes {
    private static final int MOST_NOTES = 3;
    private static final String NUMBER = "(?<![\\d./*^v])(\\d{1,30}+)(?:\\.\\d{1,30}+|\\s?/\\s*+(\\d{1,30}+))?+";
    private static final Pattern SUSPECT = Pattern.compile(
            "(?i)(" + NUMBER + "|(?<![\\d*^v])[\\^v](?=\\*\\d)|[)}])(\\*\\*?(?=\\d)|\\^(?=\\d)|\\*(?=[\\^v]|[tm]iny))"
                    + "(\\d{1,30}+|[\\^v]\\d{0,30}+|[tm]iny)");

    private enum Note implements Wording {
        PRODUCT("{0} was read as the sum {1}. There is no multiplication; {2}.", "{0} 被读作和 {1}。这里没有乘法；{2}。"),
        POWER("{0} was read as the sum {1}. There are no powers; {2}.", "{0} 被读作和 {1}。这里没有乘方；{2}。"),
        WRITE("for that meaning, write {0}", "如果是那个意思，请写 {0}"),
        ADD_COPIES("add the copies with +", "请用 + 把各份加起来"),
        WORK_OUT("write the number out", "请直接写出算好的数");

        private final String english;
        private final String chinese;

        Note(String english, String chinese) {
            this.english = english;
            this.chinese = chinese;
        }

        @Override
        public String template(boolean inChinese) {
            return inChinese ? chinese : english;
        }
    }

    private Lookalikes() {}

    /** Says how each was read, and how to write the other meaning. */
    public static List<Message> in(String expression) {
        Map<String, Phrase> notes = new LinkedHashMap<>();
        Matcher found = SUSPECT.matcher(Text.halfWidth(expression).replace('∗', '*'));
        while (notes.size() < MOST_NOTES && found.find()) {
            String left = found.group(1).matches("[)}]") ? "…" + found.group(1) : found.group(1);
            String sign = found.group(4);
            String right = found.group(5).endsWith("iny") ? found.group(5) + "(…)" : found.group(5);
            String sum = left + " + " + (sign.equals("**") ? "* + *" : sign)
                    + (Character.isDigit(right.charAt(0)) ? "" : " + ") + right;
            Phrase other = sign.equals("*") ? product(found) : power(found);
            notes.putIfAbsent(
                    sum, (sign.equals("*") ? Note.PRODUCT : Note.POWER).with(left + sign + right, sum, other));
        }
        return new ArrayList<>(notes.values());
    }

    private static Phrase product(Matcher found) {
        String left = found.group(1);
        String right = found.group(5);
        if (left.matches("[\\^v]")) {
            return Note.WRITE.with(left + right);
        }
        if (left.matches("\\d+") && right.matches("[\\^v]\\d*")) {
            String ups = right.length() == 1 ? "1" : right.substring(1);
            return Note.WRITE.with(right.substring(0, 1) + new BigInteger(left).multiply(new BigInteger(ups)));
        }
        if (found.group(2) == null || left.contains(".") || !right.matches("\\d+")) {
            return Note.ADD_COPIES.with();
        }
        return fraction(new BigInteger(found.group(2)).multiply(new BigInteger(right)), denominator(found));
    }

    /** In {@code 1/2^3} the power binds to the denominator. */
    private static Phrase power(Matcher found) {
        if (found.group(2) == null
                || found.group(1).contains(".")
                || found.group(5).length() > 2) {
            return Note.WORK_OUT.with();
        }
        int exponent = Integer.parseInt(found.group(5));
        BigInteger numerator = new BigInteger(found.group(2));
        return found.group(3) == null
                ? fraction(numerator.pow(exponent), BigInteger.ONE)
                : fraction(numerator, denominator(found).pow(exponent));
    }

    private static BigInteger denominator(Matcher found) {
        return found.group(3) == null ? BigInteger.ONE : new BigInteger(found.group(3));
    }

    private static Phrase fraction(BigInteger numerator, BigInteger denominator) {
        return denominator.bitCount() == 1
                ? Note.WRITE.with(Dyadic.of(numerator, denominator.bitLength() - 1))
                : Note.WORK_OUT.with();
    }
}

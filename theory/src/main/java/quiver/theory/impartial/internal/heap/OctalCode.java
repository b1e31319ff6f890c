package quiver.theory.impartial.internal.heap;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.util.stream.IntStream;
import quiver.support.internal.Text;

/**
 * The rules of a take-and-break game. Digit k says what taking k stones may leave: bit 1 nothing, bit 2 one heap, bit 4
 * two heaps. Grundy's game is the code 4.0 in which the two heaps must differ.
 */
record OctalCode(String digits, boolean unequalOnly) {
    static final int LEAVES_NOTHING = 1;
    static final int LEAVES_ONE = 2;
    static final int LEAVES_TWO = 4;
    static final OctalCode GRUNDY = new OctalCode("4", true);
    private static final int MOST_DIGITS = 1000;

    static OctalCode parse(String typed) {
        String text = Text.halfWidth(typed).replace('·', '.').replace('。', '.');
        text = text.startsWith(".") ? "0" + text : text.equals("4") ? "4." : text;
        if (text.length() < 2 || text.charAt(1) != '.' || text.charAt(0) != '0' && text.charAt(0) != '4') {
            throw POSITIONS.badInput("octal.start", Text.quote(typed));
        }
        if (text.length() - 2 > MOST_DIGITS) {
            throw POSITIONS.pastLimit("octal.long", Text.grouped(MOST_DIGITS));
        }
        int length = 1;
        for (int at = 2; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '7') {
                throw POSITIONS.badInput("octal.digit", Text.quote(typed), Text.quote(text.substring(at, at + 1)));
            }
            length = text.charAt(at) == '0' ? length : at;
        }
        return new OctalCode(text.charAt(0) + text.substring(2, length + 1), false);
    }

    int longestTake() {
        return digits.length() - 1;
    }

    boolean allows(int take, int outcome) {
        return take < digits.length() && (digits.charAt(take) - '0' & outcome) != 0;
    }

    /** The takes, in rising order, that may have this outcome. */
    int[] takes(int outcome) {
        return IntStream.range(0, digits.length())
                .filter(take -> allows(take, outcome))
                .toArray();
    }

    /** The largest smaller heap into which {@code stones} may be split. */
    int lastSplit(int stones) {
        return (stones - (unequalOnly ? 1 : 0)) >> 1;
    }

    @Override
    public String toString() {
        String fraction = longestTake() == 0 ? "0" : digits.substring(1);
        return unequalOnly ? "grundy" : "octal:" + digits.charAt(0) + "." + fraction;
    }
}

package quiver.theory.partizan.internal;

import static quiver.theory.internal.TheoryMessages.PARTIZAN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.partizan.Domineering;
import quiver.theory.partizan.Dyadic;

/**
 * Reads and evaluates CGSuite's notation.
 *
 * <pre>
 * sum     term, joined by + or -; a term that starts with +- needs no joint
 * term    -term, +term, +-term, +-{list}, +-(list), or an atom with infinitesimals written against it
 * atom    number, (sum), {list bars list ...}, Domineering(rows, columns), or nothing
 * </pre>
 *
 * A minus sign before a number belongs to the number alone: {@code -1^} is -1 plus up.
 */
public final class NotationParser {
    /** In characters, for reading and for printing. */
    public static final int LONGEST_TEXT = 20_000_000;

    private static final int MOST_DIGITS = 1000;
    private static final int DEEPEST_NESTING = Nodes.GREATEST_HEIGHT + 10;
    private static final int EXCERPT_REACH = 30;

    private final String text;
    private final ValueStore store;
    private int at;
    private int depth;

    private NotationParser(String text, ValueStore store) {
        this.text = text;
        this.store = store;
    }

    /** The handle of an expression's value. */
    public static int parse(String expression, ValueStore store) {
        if (expression.length() > LONGEST_TEXT) {
            throw PARTIZAN.pastLimit("limit.expression", Text.grouped(LONGEST_TEXT));
        }
        String plain =
                Text.halfWidth(expression).replace('↑', '^').replace('↓', 'v').replace('∗', '*');
        NotationParser parser = new NotationParser(plain, store);
        int game = parser.sum();
        if (parser.at < plain.length()) {
            throw parser.error(PARTIZAN.say("expected.sign"));
        }
        return game;
    }

    private int sum() {
        int sum = term();
        while (true) {
            if (isNext("+-") || isNext("±") || take("+")) {
                sum = store.plus(sum, term());
            } else if (take("-")) {
                sum = store.plus(sum, store.negate(term()));
            } else {
                return sum;
            }
        }
    }

    private int term() {
        descend();
        int game;
        if (take("+-") || take("±")) {
            game = isNext("{") ? withInfinitesimals(braces(true)) : plusMinus();
        } else if (take("+")) {
            game = term();
        } else if (take("-")) {
            skipSpaces();
            game = isDigitHere() ? withInfinitesimals(store.number(number().negate())) : store.negate(term());
        } else {
            game = withInfinitesimals(atom());
        }
        depth--;
        return game;
    }

    private int plusMinus() {
        if (!take("(")) {
            return switchOf(term());
        }
        int[] options = list();
        expect(")");
        return withInfinitesimals(switchOf(options));
    }

    private int switchOf(int... options) {
        return store.make(options, store.negateEach(options.clone()));
    }

    private int atom() {
        if (isNext("{")) {
            return braces(false);
        }
        if (take("(")) {
            int game = sum();
            expect(")");
            return game;
        }
        if (take("Domineering")) {
            return domineering();
        }
        if (isDigitHere()) {
            return store.number(number());
        }
        if (!isInfinitesimalHere()) {
            throw error(PARTIZAN.say("expected.game"));
        }
        return ValueStore.ZERO;
    }

    private int domineering() {
        expect("(");
        int rows = count();
        expect(",");
        int columns = count();
        expect(")");
        Domineering rules = new Domineering(rows, columns);
        return new RulesEvaluator<>(rules, store).evaluate(rules.emptyBoard());
    }

    /** After +-, braces without a bar hold the options of the switch. */
    private int braces(boolean afterPlusMinus) {
        expect("{");
        List<int[]> lists = new ArrayList<>();
        List<Bars> bars = new ArrayList<>();
        lists.add(list());
        while (isNext("|")) {
            int start = at;
            while (isHere("|")) {
                at++;
            }
            bars.add(new Bars(start, at - start));
            lists.add(list());
        }
        if (bars.isEmpty() && !afterPlusMinus) {
            throw error(PARTIZAN.say("expected.bar"));
        }
        expect("}");
        int[] options = split(lists, bars);
        return afterPlusMinus ? switchOf(options) : options[0];
    }

    private record Bars(int start, int count) {}

    /** The options that these lists stand for: the one list, or else the one game that the longest bar divides. */
    private int[] split(List<int[]> lists, List<Bars> bars) {
        if (bars.isEmpty()) {
            return lists.get(0);
        }
        int main = 0;
        for (int i = 1; i < bars.size(); i++) {
            main = bars.get(i).count() > bars.get(main).count() ? i : main;
        }
        for (Bars other : bars.subList(main + 1, bars.size())) {
            if (other.count() == bars.get(main).count()) {
                at = other.start();
                throw error(PARTIZAN.say("bars"));
            }
        }
        descend();
        int[] left = split(lists.subList(0, main + 1), bars.subList(0, main));
        int[] right = split(lists.subList(main + 1, lists.size()), bars.subList(main + 1, bars.size()));
        depth--;
        return new int[] {store.make(left, right)};
    }

    private int[] list() {
        IntArrayList games = new IntArrayList();
        if (!isNext("|") && !isNext("}")) {
            do {
                games.add(sum());
            } while (take(","));
        }
        return games.toIntArray();
    }

    private int withInfinitesimals(int base) {
        int game = base;
        while (isInfinitesimalHere()) {
            game = store.plus(game, infinitesimal());
        }
        return game;
    }

    private boolean isInfinitesimalHere() {
        return isHere("*") || isHere("^") || isHere("v") || isHere("Tiny") || isHere("Miny");
    }

    private int infinitesimal() {
        if (take("*")) {
            return nus(0, isDigitHere() ? count() : 1);
        }
        boolean forLeft = isHere("^") || isHere("Tiny");
        int game = take("^") || take("v") ? afterArrow() : tiny();
        return forLeft ? game : store.negate(game);
    }

    private int tiny() {
        at += "Tiny".length();
        expect("(");
        int threat = pair(ValueStore.ZERO, store.negate(sum()));
        expect(")");
        return pair(ValueStore.ZERO, threat);
    }

    private int afterArrow() {
        if (!isHere("[") && !isHere("<")) {
            return nus(isDigitHere() ? count() : 1, 0);
        }
        boolean isPower = text.charAt(at++) == '<';
        int index = count();
        if (index == 0) {
            throw error(PARTIZAN.say("index"));
        }
        expect(isPower ? ">" : "]");
        int upSum = ValueStore.ZERO;
        for (int i = isPower ? 1 : 0; i < index; i++) {
            upSum = pair(upSum, nus(0, 1));
        }
        return isPower ? pair(ValueStore.ZERO, store.plus(store.negate(upSum), nus(0, 1))) : upSum;
    }

    private int pair(int left, int right) {
        return store.make(new int[] {left}, new int[] {right});
    }

    private int nus(int ups, int star) {
        return store.handle(new Nus(Dyadic.ZERO, ups, star));
    }

    private Dyadic number() {
        int start = at;
        String digits = digits();
        BigInteger denominator = BigInteger.ONE;
        if (isHere(".")) {
            at++;
            String decimals = digits();
            digits += decimals;
            denominator = BigInteger.TEN.pow(decimals.length());
        } else if ((isHere("/") || isHere(" /")) && take("/")) {
            denominator = new BigInteger(digits());
        }
        BigInteger numerator = new BigInteger(digits);
        BigInteger common = numerator.gcd(denominator).max(BigInteger.ONE);
        if (denominator.divide(common).bitCount() != 1) {
            at = start;
            throw error(PARTIZAN.say("denominator"));
        }
        return Dyadic.of(numerator.divide(common), denominator.divide(common).bitLength() - 1);
    }

    private int count() {
        BigInteger count = new BigInteger(digits());
        if (count.compareTo(BigInteger.valueOf(Nus.LARGEST_COUNT)) > 0) {
            throw PARTIZAN.pastLimit("limit.count", Text.grouped(Nus.LARGEST_COUNT));
        }
        return count.intValue();
    }

    private String digits() {
        skipSpaces();
        int start = at;
        while (isDigitHere()) {
            at++;
        }
        if (at == start) {
            throw error(PARTIZAN.say("expected.digit"));
        }
        if (at - start > MOST_DIGITS) {
            throw PARTIZAN.pastLimit("limit.digits", Text.grouped(MOST_DIGITS));
        }
        return text.substring(start, at);
    }

    private void descend() {
        if (++depth > DEEPEST_NESTING) {
            throw Nodes.tooDeep();
        }
    }

    private boolean isDigitHere() {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private boolean isHere(String token) {
        return text.regionMatches(true, at, token, 0, token.length());
    }

    private boolean isNext(String token) {
        skipSpaces();
        return isHere(token);
    }

    private boolean take(String token) {
        boolean found = isNext(token);
        at += found ? token.length() : 0;
        return found;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw error(PARTIZAN.say("expected", token));
        }
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private BadInputException error(Message cause) {
        int from = Math.max(0, at - EXCERPT_REACH);
        String excerpt = Text.printable(text.substring(from, Math.min(text.length(), at + EXCERPT_REACH)));
        return PARTIZAN.badInput("at.column", at + 1, cause, excerpt, " ".repeat(at - from));
    }
}

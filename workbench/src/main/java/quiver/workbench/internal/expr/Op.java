package quiver.workbench.internal.expr;

import java.util.List;
import java.util.Locale;

/**
 * The operators and functions of rules and laws. In a signature, {@code i} is an integer and {@code l} a list, and
 * the last letter is the result. Comparisons give 0 or 1, and any other number than 0 counts as true.
 */
public enum Op {
    IF("if", 0, "iiii"),
    OR("or", 1, "iii"),
    AND("and", 2, "iii"),
    NOT("not", 3, "ii"),
    EQUAL("==", 4, "iii"),
    UNEQUAL("!=", 4, "iii"),
    LESS("<", 4, "iii"),
    AT_MOST("<=", 4, "iii"),
    GREATER(">", 4, "iii"),
    AT_LEAST(">=", 4, "iii"),
    CONTAINED("in", 4, "ili"),
    RANGE("..", 5, "iil"),
    BIT_OR("|", 6, "iii"),
    BIT_XOR("^", 7, "iii"),
    BIT_AND("&", 8, "iii"),
    SHIFT_LEFT("<<", 9, "iii"),
    SHIFT_RIGHT(">>", 9, "iii"),
    ADD("+", 10, "iii"),
    JOIN("+", 10, "lll"),
    SUBTRACT("-", 10, "iii"),
    MULTIPLY("*", 11, "iii"),
    DIVIDE("/", 11, "iii"),
    REMAINDER("%", 11, "iii"),
    NEGATE("-", 12, "ii"),
    INVERT("~", 12, "ii"),

    /** A list written out; it takes any number of integers. */
    LIST("[", Op.TIGHTEST, "l"),
    ELEMENT("[", Op.TIGHTEST, "lii"),

    MIN("iii"),
    MAX("iii"),
    ABS("ii"),
    GCD("iii"),
    ISQRT("ii"),
    POW("iii"),
    LOG("iii"),
    POPCOUNT("ii"),
    CTZ("ii"),
    LOWBIT("ii"),
    HIGHBIT("ii"),
    BITLENGTH("ii"),
    DIGITSUM("ii"),
    LOWFIB("ii"),
    ISPRIME("ii"),
    LEASTFACTOR("ii"),
    PRIMECOUNT("ii"),
    FACTORCOUNT("ii"),
    DISTINCTFACTORS("ii"),

    DIVISORS("il"),
    FACTORS("il"),
    PRIMES("il"),
    POWERS("iil"),
    DIGITS("il"),
    LEN("li"),
    SUM("li"),
    LEAST("min", Op.TIGHTEST, "li"),
    GREATEST("max", Op.TIGHTEST, "li"),
    SORTED("ll"),
    REPLACE("liil");

    /** The precedence of a function call. */
    public static final int TIGHTEST = 13;

    private final String symbol;
    private final int precedence;
    private final String signature;

    Op(String signature) {
        this.symbol = name().toLowerCase(Locale.ROOT);
        this.precedence = TIGHTEST;
        this.signature = signature;
    }

    Op(String symbol, int precedence, String signature) {
        this.symbol = symbol;
        this.precedence = precedence;
        this.signature = signature;
    }

    public String symbol() {
        return symbol;
    }

    public int precedence() {
        return precedence;
    }

    public int arity() {
        return signature.length() - 1;
    }

    public boolean takesList(int argument) {
        return this != LIST && signature.charAt(argument) == 'l';
    }

    public boolean givesList() {
        return signature.endsWith("l");
    }

    public boolean isFunction() {
        return precedence == TIGHTEST && !symbol.equals("[");
    }

    public boolean isComparison() {
        return precedence == EQUAL.precedence && this != CONTAINED;
    }

    /** Whether the result is a truth value. */
    public boolean isTest() {
        return (precedence > IF.precedence && precedence <= EQUAL.precedence) || this == ISPRIME;
    }

    public Expr of(Expr... arguments) {
        return new Expr.Apply(this, List.of(arguments));
    }

    public Expr of(Expr first, long second) {
        return of(first, Expr.of(second));
    }

    /** The comparison that holds when this one does not. */
    public Op opposite() {
        return switch (this) {
            case EQUAL -> UNEQUAL;
            case UNEQUAL -> EQUAL;
            case LESS -> AT_LEAST;
            case AT_LEAST -> LESS;
            case GREATER -> AT_MOST;
            case AT_MOST -> GREATER;
            default -> throw new IllegalStateException(this + " is no comparison");
        };
    }

    /** Applies an operation on one or two integers. It throws {@link ArithmeticException} where it has no result. */
    public long apply(long a, long b) {
        return switch (this) {
            case OR -> a != 0 || b != 0 ? 1 : 0;
            case AND -> a != 0 && b != 0 ? 1 : 0;
            case NOT -> a == 0 ? 1 : 0;
            case EQUAL -> a == b ? 1 : 0;
            case UNEQUAL -> a != b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            case GREATER -> a > b ? 1 : 0;
            case AT_LEAST -> a >= b ? 1 : 0;
            case BIT_OR -> a | b;
            case BIT_XOR -> a ^ b;
            case BIT_AND -> a & b;
            case INVERT -> ~a;
            case SHIFT_LEFT -> Functions.shiftLeft(a, b);
            case SHIFT_RIGHT -> Functions.shiftRight(a, b);
            case ADD -> Math.addExact(a, b);
            case SUBTRACT -> Math.subtractExact(a, b);
            case MULTIPLY -> Math.multiplyExact(a, b);
            case DIVIDE -> Functions.divide(a, b);
            case REMAINDER -> Functions.remainder(a, b);
            case NEGATE -> Math.negateExact(a);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case ABS -> Math.absExact(a);
            case GCD -> Functions.gcd(a, b);
            case ISQRT -> Functions.isqrt(a);
            case POW -> Functions.pow(a, b);
            case LOG -> Functions.log(a, b);
            case POPCOUNT -> Functions.popcount(a);
            case CTZ -> Functions.ctz(a);
            case LOWBIT -> Functions.lowbit(a);
            case HIGHBIT -> Functions.highbit(a);
            case BITLENGTH -> Functions.bitlength(a);
            case DIGITSUM -> Functions.digitsum(a);
            case LOWFIB -> Functions.lowfib(a);
            case ISPRIME -> Functions.isprime(a);
            case LEASTFACTOR -> Functions.leastfactor(a);
            case PRIMECOUNT -> Functions.primecount(a);
            case FACTORCOUNT -> Functions.factorcount(a);
            case DISTINCTFACTORS -> Functions.distinctfactors(a);
            default -> throw new IllegalStateException(this + " does not work on one or two integers");
        };
    }

    /** Roughly how many additions this operation costs on such a number, besides the first. */
    public long effortAt(long number) {
        boolean isSieved = number < Functions.SIEVED;
        return switch (this) {
            case LEASTFACTOR, FACTORCOUNT, DISTINCTFACTORS, DIVISORS, FACTORS -> isSieved ? 2 : 500;
            case ISPRIME -> isSieved ? 0 : 20;
            default -> 0;
        };
    }

    /** Whether {@link #apply} serves. */
    public boolean isScalar() {
        return signature.equals("ii") || signature.equals("iii");
    }
}

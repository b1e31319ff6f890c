package quiver.workbench.internal.guess.enumerate;

import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Functions;
import quiver.workbench.internal.expr.Op;

/** The grammar of laws: the ways to form a term, or a test, from one or two terms. Rarer ones cost more. */
public enum Production {
    CTZ(Op.CTZ, 3),
    POPCOUNT(Op.POPCOUNT, 3),
    BITLENGTH(Op.BITLENGTH, 3),
    LOWBIT(Op.LOWBIT, 3),
    HIGHBIT(Op.HIGHBIT, 3),
    ISQRT(Op.ISQRT, 3),
    LEASTFACTOR(Op.LEASTFACTOR, 3),
    FACTORCOUNT(Op.FACTORCOUNT, 3),
    DISTINCTFACTORS(Op.DISTINCTFACTORS, 4),
    PRIMECOUNT(Op.PRIMECOUNT, 4),
    DIGITSUM(Op.DIGITSUM, 5),
    LOWFIB(Op.LOWFIB, 5),
    /** The law's own value at a smaller heap. */
    RECUR(Op.ABS, 2),
    /** The law's own value, this far back. */
    STEP_BACK(Op.ABS, 2),

    ADD(Op.ADD, 1),
    SUBTRACT(Op.SUBTRACT, 1),
    REMAINDER(Op.REMAINDER, 1),
    DIVIDE(Op.DIVIDE, 1),
    MULTIPLY(Op.MULTIPLY, 2),
    XOR(Op.BIT_XOR, 2),
    MIN(Op.MIN, 2),
    MAX(Op.MAX, 2),
    DISTANCE(Op.SUBTRACT, 2),
    AND(Op.BIT_AND, 2),
    OR(Op.BIT_OR, 2),
    GCD(Op.GCD, 3),
    SHIFT(Op.SHIFT_RIGHT, 3),
    LOG(Op.LOG, 4),

    ISPRIME(Op.ISPRIME, 2),
    EQUAL(Op.EQUAL, 1),
    LESS(Op.LESS, 1);

    /** The value of a term that divides by 0, grows too large or calls the law outside its table. */
    public static final int UNDEFINED = Integer.MIN_VALUE;

    final int cost;

    private final Op op;

    Production(Op op, int cost) {
        this.op = op;
        this.cost = cost;
    }

    boolean isUnary() {
        return op.arity() == 1;
    }

    boolean isTest() {
        return op.isTest();
    }

    boolean isRecursive() {
        return this == RECUR || this == STEP_BACK;
    }

    /** The cost of the dearest constant that is plausible as an operand. Leaving out the others halves the bank. */
    int dearestConstant(boolean onTheLeft) {
        return switch (this) {
            case ADD, MULTIPLY, EQUAL, LESS -> Integer.MAX_VALUE;
            case SUBTRACT -> onTheLeft ? 2 : Integer.MAX_VALUE;
            case REMAINDER, DIVIDE, LOG -> onTheLeft ? 0 : Integer.MAX_VALUE;
            case XOR, MIN, MAX -> 1;
            default -> 0;
        };
    }

    boolean isCommutative() {
        return switch (this) {
            case ADD, MULTIPLY, XOR, MIN, MAX, DISTANCE, AND, OR, GCD, EQUAL -> true;
            default -> false;
        };
    }

    /** Not for the recursive ones. */
    Expr of(Expr a, Expr b) {
        return isUnary() ? op.of(a) : this == DISTANCE ? Op.ABS.of(op.of(a, b)) : op.of(a, b);
    }

    /** Not for the recursive ones. This is the search's inner loop, so the common cases avoid {@link Op#apply}. */
    int apply(int a, int b) {
        if (a == UNDEFINED || b == UNDEFINED) {
            return UNDEFINED;
        }
        long result = switch (this) {
            case ADD -> (long) a + b;
            case SUBTRACT -> (long) a - b;
            case MULTIPLY -> (long) a * b;
            case DISTANCE -> Math.abs((long) a - b);
            case REMAINDER -> b <= 0 ? UNDEFINED : Math.floorMod(a, b);
            case DIVIDE -> b <= 0 ? UNDEFINED : Math.floorDiv(a, b);
            case EQUAL -> a == b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case SHIFT -> a < 0 || b < 0 ? UNDEFINED : op.apply(a, b);
            case LOG -> a < 1 || b < 2 ? UNDEFINED : op.apply(a, b);
            case LEASTFACTOR, FACTORCOUNT, DISTINCTFACTORS, PRIMECOUNT, ISPRIME ->
                a < 0 || a >= Functions.SIEVED ? UNDEFINED : op.apply(a, b);
            default -> isUnary() && a < 0 ? UNDEFINED : op.apply(a, b);
        };
        return result == (int) result ? (int) result : UNDEFINED;
    }
}

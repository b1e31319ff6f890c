package quiver.workbench.internal.rules.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Binder;
import quiver.workbench.internal.expr.Expr.Loops;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;

/** An expression as {@code slope * x + rest}, where the slope is a small constant and the rest does not hold x. */
record Linear(long slope, Expr rest) {
    private static final long STEEPEST = 1 << 20;

    /** Null unless the expression is of that form, and built from sums and products alone. */
    static @Nullable Linear of(Expr expr, Variable x) {
        if (expr.isConstant() || expr instanceof Variable) {
            return expr.equals(x) ? new Linear(1, Expr.ZERO) : new Linear(0, expr);
        }
        if (!(expr instanceof Expr.Apply apply && (expr.is(Op.ADD) || expr.is(Op.SUBTRACT) || expr.is(Op.MULTIPLY)))) {
            return null;
        }
        Linear a = of(apply.first(), x);
        Linear b = of(apply.last(), x);
        if (a == null || b == null) {
            return null;
        }
        double slope;
        if (apply.op() != Op.MULTIPLY) {
            slope = (double) apply.op().apply(a.slope, b.slope);
        } else if (apply.first() instanceof Expr.Constant factor) {
            slope = (double) factor.value() * b.slope;
        } else if (apply.last() instanceof Expr.Constant factor) {
            slope = (double) factor.value() * a.slope;
        } else {
            slope = a.slope == 0 && b.slope == 0 ? 0 : Double.NaN;
        }
        return Math.abs(slope) <= STEEPEST ? new Linear((long) slope, apply.op().of(a.rest, b.rest)) : null;
    }

    /**
     * Turns leading conditions such as {@code i < n - i} into ends of the innermost range, so that the loop does not
     * visit what they reject. {@code isSafe} says that an expression cannot overflow.
     */
    static Loops narrow(Loops loops, Predicate<Expr> isSafe) {
        List<Binder> binders = new ArrayList<>(loops.binders());
        Binder inner = binders.isEmpty() ? null : binders.get(binders.size() - 1);
        if (inner == null || !inner.domain().is(Op.RANGE)) {
            return loops;
        }
        Expr range = inner.domain();
        List<Expr> conditions = new ArrayList<>(loops.condition().conjuncts());
        while (!conditions.isEmpty()
                && conditions.get(0).subexpressions().stream().allMatch(isSafe)) {
            Linear excess = excessOf(conditions.get(0), inner.variable());
            if (excess == null || excess.slope == 0) {
                break;
            }
            Expr quotient = Op.DIVIDE.of(Op.NEGATE.of(excess.rest), Math.abs(excess.slope));
            range = excess.slope > 0
                    ? Op.RANGE.of(range.first(), Op.MIN.of(range.last(), quotient))
                    : Op.RANGE.of(Op.MAX.of(range.first(), Op.NEGATE.of(quotient)), range.last());
            conditions.remove(0);
        }
        binders.set(binders.size() - 1, new Binder(inner.variable(), range));
        return new Loops(binders, conditions.stream().reduce(Op.AND::of).orElse(Expr.ONE));
    }

    /** What is at most 0 exactly when an inequality holds. */
    private static @Nullable Linear excessOf(Expr condition, Variable x) {
        if (!(condition instanceof Expr.Apply test)) {
            return null;
        }
        return switch (test.op()) {
            case AT_MOST -> of(Op.SUBTRACT.of(test.first(), test.last()), x);
            case AT_LEAST -> of(Op.SUBTRACT.of(test.last(), test.first()), x);
            case LESS -> of(Op.ADD.of(Op.SUBTRACT.of(test.first(), test.last()), 1), x);
            case GREATER -> of(Op.ADD.of(Op.SUBTRACT.of(test.last(), test.first()), 1), x);
            default -> null;
        };
    }
}

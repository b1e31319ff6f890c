package quiver.workbench.internal.law;

import java.util.Arrays;
import java.util.Map;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Definition.Recursion;

/**
 * Makes a recursion quicker where it steps back by {@code n / m + 1} until m divides n: the step cannot change before n
 * passes a multiple of m, so all steps up to there are one jump.
 */
final class Jumps {
    private Jumps() {}

    static Recursion in(Recursion recursion) {
        return new Recursion(recursion.name(), recursion.parameters(), withJump(recursion, recursion.body()));
    }

    private static Expr withJump(Recursion recursion, Expr body) {
        if (!body.is(Op.IF)) {
            return body;
        }
        Expr condition = body.first();
        Expr rest = body.last();
        if (isSettled(recursion, condition)) {
            return Op.IF.of(condition, body.second(), withJump(recursion, rest));
        }
        boolean isZeroTest = condition.is(Op.EQUAL) && condition.last().equals(Expr.ZERO);
        if (!isZeroTest || !recursion.isCall(rest) || recursion.changedBy(rest).length != 1) {
            return body;
        }
        Expr tested = condition.first();
        Variable n = recursion.parameters().get(recursion.changedBy(rest)[0]);
        boolean isRemainderOfN = tested.is(Op.REMAINDER) && tested.first().equals(n);
        if (!isRemainderOfN || tested.last().contains(n::equals)) {
            return body;
        }
        Expr step = Op.ADD.of(Op.DIVIDE.of(n, tested.last()), 1);
        Expr steps = Op.ADD.of(Op.DIVIDE.of(Op.SUBTRACT.of(tested, 1), step), 1);
        Expr jump = Op.SUBTRACT.of(n, Op.MULTIPLY.of(steps, step));
        Expr stepped = Op.SUBTRACT.of(n, step);
        return rest.arguments().contains(stepped)
                ? Op.IF.of(condition, body.second(), rest.replace(Map.of(stepped, jump)))
                : body;
    }

    /** Whether a condition holds only parameters that no call changes. */
    private static boolean isSettled(Recursion recursion, Expr condition) {
        return recursion.body().subexpressions().stream()
                .filter(recursion::isCall)
                .flatMapToInt(call -> Arrays.stream(recursion.changedBy(call)))
                .noneMatch(changed -> condition.contains(recursion.parameters().get(changed)::equals));
    }
}

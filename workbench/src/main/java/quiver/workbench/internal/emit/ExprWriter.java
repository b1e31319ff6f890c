package quiver.workbench.internal.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import quiver.workbench.internal.emit.Dialect.Kind;
import quiver.workbench.internal.expr.Bounds;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Apply;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Evaluator;
import quiver.workbench.internal.law.LawText;
import quiver.workbench.internal.law.Tidy;

/** Writes a law's expressions so that they stay exact: wide where 63 bits may not do, and rounding down. */
final class ExprWriter {
    private final Dialect dialect;
    private final Map<String, String> functionNames;
    private final Map<Expr, String> names = new HashMap<>();
    private final Map<Expr, Bounds> known = new HashMap<>();
    private final List<Expr> tables = new ArrayList<>();

    /** A piece of program. {@code outermost} is its last operator, if it can need brackets. */
    private record Code(String text, Kind kind, Expr outermost) {
        Code(String text, Kind kind) {
            this(text, kind, Expr.ZERO);
        }

        String inside(Op op, boolean isRight) {
            boolean isNegated = op == Op.NOT && !(outermost instanceof Expr.Constant);
            return isNegated || LawText.needsBrackets(op, outermost, isRight) || text.startsWith("-") && isRight
                    ? "(" + text + ")"
                    : text;
        }
    }

    ExprWriter(Dialect dialect, Map<String, String> functionNames) {
        this.dialect = dialect;
        this.functionNames = functionNames;
    }

    void name(Expr variable, String name, long least, long most) {
        names.put(variable, name);
        known.put(variable, new Bounds((double) least, (double) most));
    }

    /** From now on, writes {@code name} for this expression. */
    void abbreviate(Expr expr, String name) {
        names.put(expr, name);
    }

    void forget(Expr expr) {
        names.remove(expr);
    }

    /** The lists of constants that need a name; the i-th is called {@code tableName(i)}. */
    List<Expr> tables() {
        return tables;
    }

    static String tableName(int index) {
        return "TABLE" + (index == 0 ? "" : index + 1);
    }

    String number(Expr expr) {
        return as(Kind.NUMBER, expr).text();
    }

    String truth(Expr expr) {
        return as(Kind.TRUTH, expr).text();
    }

    /** A number that is cut off above every input, if it could overflow. */
    String clamped(Expr expr) {
        return number(isWide(expr) ? Op.MIN.of(expr, Evaluator.BEYOND_INPUTS) : expr);
    }

    private Code as(Kind kind, Expr expr) {
        if (kind == Kind.TRUTH && !Tidy.isTest(expr)) {
            return expr instanceof Expr.Constant constant
                    ? new Code(dialect.truth(constant.value() != 0), kind)
                    : write(Op.UNEQUAL.of(expr, 0));
        }
        Code code = write(expr);
        if (code.kind() == kind || code.kind() == Kind.LIST) {
            return code;
        }
        if (code.kind() == Kind.TRUTH) {
            return as(kind, Op.IF.of(expr, Expr.ONE, Expr.ZERO));
        }
        if (kind == Kind.WIDE) {
            return new Code(dialect.widened(code.text()), kind);
        }
        return new Code(dialect.narrowed(code.outermost().is(Op.IF) ? "(" + code.text() + ")" : code.text()), kind);
    }

    private Code write(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return new Code(dialect.constant(constant.value()), Kind.NUMBER);
        }
        if (names.containsKey(expr) || expr instanceof Expr.Variable) {
            return new Code(Objects.requireNonNull(names.get(expr)), Kind.NUMBER);
        }
        if (expr instanceof Expr.Call call) {
            return call(
                    Objects.requireNonNull(functionNames.get(call.name())),
                    operands(Kind.NUMBER, call),
                    call.isList() ? Kind.LIST : Kind.NUMBER);
        }
        Apply apply = (Apply) expr;
        return switch (apply.op()) {
            case IF -> choice(apply);
            case AND, OR, NOT -> operation(apply, operands(Kind.TRUTH, apply), Kind.TRUTH);
            case ELEMENT -> element(apply);
            case LIST -> dialect.hasListLiterals() ? other(apply) : new Code(tableOf(apply), Kind.LIST);
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, NEGATE, ABS, MIN, MAX, ISQRT -> arithmetic(apply);
            default -> apply.op().isComparison() ? arithmetic(apply) : other(apply);
        };
    }

    private Code choice(Apply choice) {
        Kind kind = Tidy.isTest(choice) ? Kind.TRUTH : isWide(choice) ? Kind.WIDE : Kind.NUMBER;
        String condition = as(Kind.TRUTH, choice.first()).inside(Op.IF, true);
        String whenTrue = as(kind, choice.arguments().get(1)).inside(Op.IF, true);
        String text =
                dialect.choice(condition, whenTrue, as(kind, choice.last()).text());
        // A method may be called on a wide value, so it brings its own brackets.
        return kind == Kind.WIDE ? new Code("(" + text + ")", kind) : new Code(text, kind, choice);
    }

    private Code element(Apply lookup) {
        return new Code(dialect.element(tableOf(lookup.first()), number(lookup.last())), Kind.NUMBER);
    }

    private String tableOf(Expr list) {
        if (!tables.contains(list)) {
            tables.add(list);
        }
        return tableName(tables.indexOf(list));
    }

    private Code arithmetic(Apply apply) {
        Op op = apply.op();
        boolean wide = isWide(apply) || apply.arguments().stream().anyMatch(this::isWide);
        List<Code> operands = wide ? wideOperands(apply) : operands(Kind.NUMBER, apply);
        Kind kind = op.isTest() ? Kind.TRUTH : wide && op != Op.ISQRT ? Kind.WIDE : Kind.NUMBER;
        boolean mayRoundWrongly = (op == Op.DIVIDE || op == Op.REMAINDER)
                && !dialect.hasMathematicalIntegers()
                && apply.arguments().stream()
                        .anyMatch(argument -> bounds(argument).low() < 0);
        if (mayRoundWrongly) {
            return call((op == Op.DIVIDE ? "floorDiv" : "floorMod") + (wide ? "Wide" : ""), operands, kind);
        }
        String special = wide ? dialect.wideOperation(op, texts(operands)) : dialect.builtIn(op, texts(operands));
        if (special != null) {
            return new Code(special, kind, op.isComparison() ? apply : Expr.ZERO);
        }
        return op.isFunction()
                ? call(op.symbol() + (wide ? "Wide" : ""), operands, kind)
                : operation(apply, operands, kind);
    }

    private Code other(Apply apply) {
        Op op = apply.op();
        List<Code> operands = operands(Kind.NUMBER, apply);
        Kind kind = op.isTest() ? Kind.TRUTH : op.givesList() ? Kind.LIST : Kind.NUMBER;
        String special = dialect.builtIn(op, texts(operands));
        if (special != null) {
            return new Code(special, kind);
        }
        return switch (op) {
            case BIT_AND, BIT_OR, BIT_XOR -> operation(apply, operands, kind);
            case SHIFT_RIGHT ->
                dialect.hasMathematicalIntegers()
                        ? operation(apply, operands, kind)
                        : call("shiftRight", operands, kind);
            case CONTAINED -> call("isAmong", operands, kind);
            default ->
                call(
                        op == Op.LOG || op == Op.GCD ? "int" + (op == Op.LOG ? "Log" : "Gcd") : op.symbol(),
                        operands,
                        kind);
        };
    }

    private Code operation(Apply apply, List<Code> operands, Kind kind) {
        Op op = apply.op();
        String last = operands.get(operands.size() - 1).inside(op, true);
        String front = operands.size() == 1
                ? dialect.operator(op)
                : operands.get(0).inside(op, false) + " " + dialect.operator(op) + " ";
        return new Code(front + last, kind, apply);
    }

    private static Code call(String function, List<Code> operands, Kind kind) {
        return new Code(function + "(" + String.join(", ", texts(operands)) + ")", kind);
    }

    private List<Code> operands(Kind kind, Expr expr) {
        return expr.arguments().stream().map(argument -> as(kind, argument)).toList();
    }

    /** Where an operator widens its other operand by itself, one wide operand is enough. */
    private List<Code> wideOperands(Apply apply) {
        if (apply.op().isFunction() || !dialect.widensOperands()) {
            return operands(Kind.WIDE, apply);
        }
        int widest = isWide(apply.last()) ? apply.arguments().size() - 1 : 0;
        return IntStream.range(0, apply.arguments().size())
                .mapToObj(i -> as(
                        i == widest || isWide(apply.arguments().get(i)) ? Kind.WIDE : Kind.NUMBER,
                        apply.arguments().get(i)))
                .toList();
    }

    private static List<String> texts(List<Code> operands) {
        return operands.stream().map(Code::text).toList();
    }

    private boolean isWide(Expr expr) {
        return !dialect.hasMathematicalIntegers() && !bounds(expr).fits(Long.SIZE);
    }

    /** A call gives a nim value or a term, and neither is far above the inputs. */
    private Bounds bounds(Expr expr) {
        expr.subexpressions().stream()
                .filter(Expr.Call.class::isInstance)
                .forEach(call -> known.put(call, new Bounds(0, (double) Evaluator.BEYOND_INPUTS)));
        return Bounds.of(expr, known);
    }
}

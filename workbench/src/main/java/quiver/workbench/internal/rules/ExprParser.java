package quiver.workbench.internal.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.support.LimitException;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Binder;
import quiver.workbench.internal.expr.Expr.Loops;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.rules.RuleFile.Helper;
import quiver.workbench.internal.rules.Token.Kind;

/** Reads the expressions of one statement, resolving names, checking types and folding constants as it goes. */
final class ExprParser {
    private static final int MOST_OPERATIONS = 400;
    private static final int DEEPEST_NESTING = 100;
    private static final int MOST_VARIABLES = 32;

    private final Tokens tokens;
    private final Map<String, Helper> helpers;
    private final Map<String, Variable> scope = new LinkedHashMap<>();
    private int operations;
    private int nesting;

    ExprParser(Tokens tokens, Map<String, Helper> helpers) {
        this.tokens = tokens;
        this.helpers = helpers;
    }

    void declare(List<Variable> variables) {
        variables.forEach(variable -> scope.put(variable.name(), variable));
    }

    Variable declare(Token name, boolean isList) {
        if (scope.containsKey(name.text())) {
            throw tokens.error(name, name.describe() + " is already in use", "choose another name");
        }
        if (scope.size() == MOST_VARIABLES) {
            throw tooComplex(MOST_VARIABLES + " variables");
        }
        Variable variable = new Variable(name.text(), isList);
        scope.put(name.text(), variable);
        return variable;
    }

    Expr any() {
        return above(Op.IF.precedence());
    }

    Expr typed(boolean isList) {
        Token first = tokens.peek();
        Expr expr = any();
        if (expr.isList() != isList) {
            throw tokens.error(
                    first,
                    isList ? "expected a list, but this is a number" : "expected a number, but this is a list",
                    "lists look like 1..n, {1, 3, 4} or divisors(n)");
        }
        return expr;
    }

    /** {@code k in DOMAIN, ... if CONDITION}; either half may be absent. The variables stay in scope. */
    Loops loops() {
        List<Binder> binders = new ArrayList<>();
        if (tokens.peek().kind() == Kind.NAME) {
            do {
                Token name = tokens.name("write a variable and its range, as in k in 1..n");
                tokens.expect("in", "write k in 1..n, or start a condition with if");
                Expr domain = typed(true);
                binders.add(new Binder(declare(name, false), domain));
            } while (tokens.take(",") || tokens.take("for"));
        }
        return new Loops(binders, tokens.take("if") ? typed(false) : Expr.ONE);
    }

    /** An expression whose operators all bind more tightly than {@code precedence}. */
    private Expr above(int precedence) {
        if (++nesting > DEEPEST_NESTING) {
            throw tooComplex(DEEPEST_NESTING + " levels of brackets");
        }
        Expr left = prefixed();
        Expr compared = null;
        while (true) {
            Token sign = tokens.peek();
            boolean negated = sign.is("not") && tokens.peek(1).is("in");
            Op op = negated ? Op.CONTAINED : infix(sign);
            if (op == null || op.precedence() <= precedence) {
                nesting--;
                return left;
            }
            tokens.moveTo(tokens.place() + (negated ? 2 : 1));
            Expr right = above(op.precedence());
            if (compared != null && op.isComparison()) {
                // As in Python, a < b < c means a < b and b < c.
                count(compared.subexpressions().size());
                left = apply(sign, Op.AND, left, apply(sign, op, compared, right));
            } else {
                left = apply(sign, op == Op.ADD && left.isList() ? Op.JOIN : op, left, right);
            }
            left = negated ? apply(sign, Op.NOT, left) : left;
            compared = op.isComparison() ? right : null;
        }
    }

    private static @Nullable Op infix(Token sign) {
        for (Op op : Op.values()) {
            if (op.arity() == 2 && op.precedence() < Op.TIGHTEST && sign.is(op.symbol())) {
                return op;
            }
        }
        return null;
    }

    private Expr prefixed() {
        Token first = tokens.peek();
        for (Op op : List.of(Op.NOT, Op.NEGATE, Op.INVERT)) {
            if (tokens.take(op.symbol())) {
                return apply(first, op, above(op.precedence()));
            }
        }
        if (tokens.take("if")) {
            String hint = "a choice looks like: if n > 0 then 1 else 2";
            Expr condition = typed(false);
            tokens.expect("then", hint);
            Expr whenTrue = any();
            tokens.expect("else", hint);
            count(1);
            return Op.IF.of(condition, whenTrue, typed(whenTrue.isList()));
        }
        Expr operand = atom();
        while (tokens.peek().is("[")) {
            operand = apply(tokens.next(), Op.ELEMENT, operand, typed(false));
            tokens.expect("]", "an element of a list looks like heaps[i]");
        }
        return tokens.peek().is("**") ? apply(tokens.next(), Op.POW, operand, above(Op.NEGATE.precedence())) : operand;
    }

    private Expr atom() {
        Token token = tokens.peek();
        if (token.kind() == Kind.NUMBER) {
            return number(tokens.next());
        }
        if (token.kind() == Kind.NAME) {
            return named(tokens.next());
        }
        if (tokens.take("(")) {
            Expr inner = any();
            tokens.expect(")", "every ( needs its ), and a product needs *");
            return inner;
        }
        if (tokens.take("[") || tokens.take("{")) {
            return list(token.is("[") ? "]" : "}");
        }
        throw tokens.unexpected("a number, a name or a bracket", "something is missing before this");
    }

    private Expr number(Token token) {
        Matcher number = Pattern.compile("([0-9]{1,30})(?:e([0-9]{1,2}))?")
                .matcher(token.text().replace("_", ""));
        if (!number.matches()) {
            throw tokens.error(token, token.describe() + " is not a 64-bit number", "a product needs *, as in 2*k");
        }
        BigInteger value = new BigInteger(number.group(1))
                .multiply(BigInteger.TEN.pow(number.group(2) == null ? 0 : Integer.parseInt(number.group(2))));
        if (value.bitLength() >= Long.SIZE) {
            throw tokens.error(token, "this number overflows", "integers have 64 bits");
        }
        return Expr.of(value.longValueExact());
    }

    private Expr list(String closing) {
        int start = tokens.place();
        if (!skipToFor()) {
            tokens.moveTo(start);
            List<Expr> elements = new ArrayList<>();
            while (!tokens.peek().is(closing) && (elements.isEmpty() || tokens.take(","))) {
                elements.add(typed(false));
            }
            tokens.expect(closing, "a list looks like {1, 3, 4}");
            return new Expr.Apply(Op.LIST, elements);
        }
        // The element uses variables that are declared after it, so the loops are read first.
        String hint = "a list can be built as [k*k for k in 1..n if k % 2 == 1]";
        Loops loops = loops();
        tokens.expect(closing, hint);
        int end = tokens.place();
        tokens.moveTo(start);
        Expr element = typed(false);
        tokens.expect("for", hint);
        tokens.moveTo(end);
        loops.binders().forEach(binder -> scope.remove(binder.variable().name()));
        count(1);
        return new Expr.Comprehension(element, loops);
    }

    /** Moves past the {@code for} of the list that has just opened, if it has one. */
    private boolean skipToFor() {
        for (int depth = 0; depth >= 0 && tokens.peek().kind() != Kind.END_OF_LINE; ) {
            Token token = tokens.next();
            if (depth == 0 && token.is("for")) {
                return true;
            }
            depth += "([{".contains(token.text()) ? 1 : ")]}".contains(token.text()) ? -1 : 0;
        }
        return false;
    }

    private Expr named(Token name) {
        Variable variable = scope.get(name.text());
        boolean isCall = tokens.peek().is("(");
        if (variable != null && !isCall) {
            return variable;
        }
        Helper helper = helpers.get(name.text());
        List<Op> functions = Arrays.stream(Op.values())
                .filter(op -> op.isFunction() && op.symbol().equals(name.text()))
                .toList();
        if (helper == null && (functions.isEmpty() || !isCall)) {
            throw tokens.error(
                    name, "unknown " + (isCall ? "function " : "name ") + name.describe(), adviceFor(name, isCall));
        }
        List<Expr> arguments = new ArrayList<>();
        if (tokens.take("(")) {
            while (!tokens.peek().is(")") && (arguments.isEmpty() || tokens.take(","))) {
                arguments.add(any());
            }
            tokens.expect(")", "separate arguments by commas");
        }
        return helper != null ? call(name, helper, arguments) : function(name, functions, arguments);
    }

    private String adviceFor(Token name, boolean isCall) {
        List<String> known = new ArrayList<>(isCall ? List.of() : scope.keySet());
        known.addAll(helpers.keySet());
        if (isCall) {
            Arrays.stream(Op.values())
                    .filter(Op::isFunction)
                    .map(Op::symbol)
                    .distinct()
                    .forEach(known::add);
        }
        String suggestion = Messages.suggestion(name.text(), known).toString();
        if (!suggestion.isEmpty()) {
            return suggestion.substring("; ".length());
        }
        return isCall || known.isEmpty()
                ? "define it first, as in: def f(x) = x * x"
                : "the names known here are " + Text.quote(String.join(", ", known));
    }

    private Expr call(Token name, Helper helper, List<Expr> arguments) {
        List<Boolean> expected =
                helper.parameters().stream().map(Variable::isList).toList();
        if (!arguments.stream().map(Expr::isList).toList().equals(expected)) {
            throw wrongArguments(name, expected);
        }
        count(1);
        return arguments.isEmpty() && helper.body() instanceof Expr.Constant
                ? helper.body()
                : new Expr.Call(helper.name(), arguments, helper.body().isList());
    }

    private Expr function(Token name, List<Op> overloads, List<Expr> arguments) {
        Op op = overloads.get(arguments.size() == 1 ? overloads.size() - 1 : 0);
        if (arguments.size() > 2 && (op == Op.MIN || op == Op.MAX || op == Op.GCD)) {
            return arguments.stream().reduce((a, b) -> apply(name, op, a, b)).orElseThrow();
        }
        return apply(name, op, arguments.toArray(Expr[]::new));
    }

    private Expr apply(Token sign, Op op, Expr... arguments) {
        List<Boolean> expected = new ArrayList<>();
        for (int i = 0; i < op.arity(); i++) {
            expected.add(op.takesList(i));
        }
        if (!Arrays.stream(arguments).map(Expr::isList).toList().equals(expected)) {
            throw wrongArguments(sign, expected);
        }
        if (op.isScalar()
                && arguments[0] instanceof Expr.Constant a
                && arguments[arguments.length - 1] instanceof Expr.Constant b) {
            try {
                return Expr.of(op.apply(a.value(), b.value()));
            } catch (ArithmeticException e) {
                // It is an error only if play reaches it, and then it can name the position.
            }
        }
        count(1);
        if (op == Op.CONTAINED && arguments[1] instanceof Expr.Apply range && range.is(Op.RANGE)) {
            count(arguments[0].subexpressions().size());
            return Op.AND.of(Op.AT_LEAST.of(arguments[0], range.first()), Op.AT_MOST.of(arguments[0], range.last()));
        }
        return op.of(arguments);
    }

    private RuntimeException wrongArguments(Token name, List<Boolean> lists) {
        List<String> kinds =
                lists.stream().map(isList -> isList ? "a list" : "a number").toList();
        return tokens.error(
                name,
                "wrong arguments for " + name.describe(),
                "it takes " + (kinds.isEmpty() ? "nothing" : String.join(" and ", kinds)));
    }

    private void count(int more) {
        operations += more;
        if (operations > MOST_OPERATIONS) {
            throw tooComplex(MOST_OPERATIONS + " operations");
        }
    }

    private LimitException tooComplex(String limit) {
        return new LimitException(
                tokens.describe(tokens.peek(), "a statement is limited to " + limit, "move a part of it into a def"));
    }
}

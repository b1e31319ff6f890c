package quiver.workbench.internal.rules.parse;

import static quiver.workbench.internal.rules.parse.RuleParser.RULE_SYNTAX;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Binder;
import quiver.workbench.internal.expr.Expr.Loops;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.rules.model.RuleFile.Helper;
import quiver.workbench.internal.rules.parse.Token.Kind;

/** Reads the expressions of one statement, resolving names, checking types and folding constants as it goes. */
final class ExprParser {
    private static final int MOST_OPERATIONS = 400;
    private static final int DEEPEST_NESTING = 100;
    private static final int MOST_VARIABLES = 32;

    private final TokenCursor tokens;
    private final Map<String, Helper> helpers;
    private final Map<String, Variable> scope = new LinkedHashMap<>();
    private int operations;
    private int nesting;

    ExprParser(TokenCursor tokens, Map<String, Helper> helpers, List<Variable> variables) {
        this.tokens = tokens;
        this.helpers = helpers;
        variables.forEach(variable -> scope.put(variable.name(), variable));
    }

    Variable declare(Token name, boolean isList) {
        if (scope.containsKey(name.text())) {
            throw tokens.error(name, RULE_SYNTAX.say("name.taken", name.describe()), RULE_SYNTAX.say("hint.rename"));
        }
        if (scope.size() == MOST_VARIABLES) {
            throw tooComplex(RULE_SYNTAX.say("limit.variables", MOST_VARIABLES));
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
                    first, RULE_SYNTAX.say(isList ? "not.list" : "not.number"), RULE_SYNTAX.say("hint.lists"));
        }
        return expr;
    }

    /** {@code k in DOMAIN, ... if CONDITION}; either half may be absent. The variables stay in scope. */
    Loops loops() {
        List<Binder> binders = new ArrayList<>();
        if (tokens.peek().kind() == Kind.NAME) {
            do {
                Token name = tokens.name(RULE_SYNTAX.say("hint.binder"));
                tokens.expect("in", RULE_SYNTAX.say("hint.in"));
                Expr domain = typed(true);
                binders.add(new Binder(declare(name, false), domain));
            } while (tokens.take(",") || tokens.take("for"));
        }
        return new Loops(binders, tokens.take("if") ? typed(false) : Expr.ONE);
    }

    /** An expression whose operators all bind more tightly than {@code precedence}. */
    private Expr above(int precedence) {
        if (++nesting > DEEPEST_NESTING) {
            throw tooComplex(RULE_SYNTAX.say("limit.nesting", DEEPEST_NESTING));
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
            Message hint = RULE_SYNTAX.say("hint.choice");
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
            tokens.expect("]", RULE_SYNTAX.say("hint.element"));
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
            tokens.expect(")", RULE_SYNTAX.say("hint.bracket"));
            return inner;
        }
        if (tokens.take("[") || tokens.take("{")) {
            return list(token.is("[") ? "]" : "}");
        }
        throw tokens.unexpected(RULE_SYNTAX.say("an.operand"), RULE_SYNTAX.say("hint.missing"));
    }

    private Expr number(Token token) {
        Matcher number = Pattern.compile("([0-9]{1,30})(?:e([0-9]{1,2}))?")
                .matcher(token.text().replace("_", ""));
        if (!number.matches()) {
            throw tokens.error(token, RULE_SYNTAX.say("bad.number", token.describe()), RULE_SYNTAX.say("hint.product"));
        }
        BigInteger value = new BigInteger(number.group(1))
                .multiply(BigInteger.TEN.pow(number.group(2) == null ? 0 : Integer.parseInt(number.group(2))));
        if (value.bitLength() >= Long.SIZE) {
            throw tokens.error(token, RULE_SYNTAX.say("large.number"), RULE_SYNTAX.say("hint.bits"));
        }
        return Expr.of(value.longValueExact());
    }

    private Expr list(String closing) {
        int start = tokens.place();
        if (!skipToFor()) {
            tokens.moveTo(start);
            return new Expr.Apply(Op.LIST, tokens.listUpTo(closing, RULE_SYNTAX.say("hint.list"), () -> typed(false)));
        }
        // The element uses variables that are declared after it, so the loops are read first.
        Message hint = RULE_SYNTAX.say("hint.comprehension");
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
        List<Op> overloads =
                functions().filter(op -> op.symbol().equals(name.text())).toList();
        if (helper == null && (overloads.isEmpty() || !isCall)) {
            Message cause = RULE_SYNTAX.say(isCall ? "unknown.function" : "unknown.name", name.describe());
            throw tokens.error(name, cause, adviceFor(name, isCall));
        }
        List<Expr> arguments =
                tokens.take("(") ? tokens.listUpTo(")", RULE_SYNTAX.say("hint.commas"), this::any) : List.of();
        return helper != null ? call(name, helper, arguments) : function(name, overloads, arguments);
    }

    private static Stream<Op> functions() {
        return Arrays.stream(Op.values()).filter(Op::isFunction);
    }

    private Message adviceFor(Token name, boolean isCall) {
        List<String> known = new ArrayList<>(isCall ? List.of() : scope.keySet());
        known.addAll(helpers.keySet());
        if (isCall) {
            functions().map(Op::symbol).forEach(known::add);
        }
        Optional<String> nearest = Text.nearest(name.text(), known);
        if (nearest.isPresent()) {
            return RULE_SYNTAX.say("hint.nearest", nearest.get());
        }
        return isCall || known.isEmpty()
                ? RULE_SYNTAX.say("hint.define")
                : RULE_SYNTAX.say("hint.known", Text.quote(String.join(", ", known)));
    }

    private Expr call(Token name, Helper helper, List<Expr> arguments) {
        requireTypes(name, helper.parameters().stream().map(Variable::isList).toList(), arguments);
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
        requireTypes(sign, expected, List.of(arguments));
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

    /** {@code lists} says of each argument whether it must be a list. */
    private void requireTypes(Token name, List<Boolean> lists, List<Expr> arguments) {
        if (!arguments.stream().map(Expr::isList).toList().equals(lists)) {
            List<Message> kinds = lists.stream()
                    .map(isList -> RULE_SYNTAX.say(isList ? "a.list" : "a.number"))
                    .toList();
            Message takes = Messages.join(RULE_SYNTAX.say("and"), kinds);
            Message hint = RULE_SYNTAX.say(kinds.isEmpty() ? "hint.takes.nothing" : "hint.takes", takes);
            throw tokens.error(name, RULE_SYNTAX.say("wrong.arguments", name.describe()), hint);
        }
    }

    private void count(int more) {
        operations += more;
        if (operations > MOST_OPERATIONS) {
            throw tooComplex(RULE_SYNTAX.say("limit.operations", MOST_OPERATIONS));
        }
    }

    private LimitException tooComplex(Message limit) {
        return tokens.pastLimit(limit, RULE_SYNTAX.say("hint.def"));
    }
}

package quiver.workbench.internal.law;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quiver.support.Message;
import quiver.support.internal.Bundle;
import quiver.support.internal.Messages;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Apply;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Definition.Recursion;
import quiver.workbench.internal.law.Definition.Sequence;

/** A law in words, with its formulas in the syntax of rule files. */
public final class LawText {
    public static final Bundle LAWS = new Bundle("quiver.workbench.messages.laws");
    private final Map<String, String> names = new HashMap<>();

    private LawText() {}

    /** The statement, and then a line for each definition. */
    public static List<Message> lines(Law law) {
        LawText text = new LawText();
        law.mainRecursion().ifPresent(main -> text.names.put(main.name(), "g"));
        Map<String, Definition> helpers = new LinkedHashMap<>(law.definitions());
        helpers.keySet().removeAll(text.names.keySet());
        helpers.forEach((name, definition) -> text.names.put(name, law.nameOf(name)));
        Expr body = law.mainRecursion().map(Recursion::body).orElse(law.body());
        List<Message> lines = new ArrayList<>();
        lines.add(law.givesValues() ? text.equation("g", law.variables(), body) : text.whoWins(law.body()));
        helpers.forEach((name, definition) -> lines.add(LAWS.say("where", text.define(law.nameOf(name), definition))));
        return lines;
    }

    /** Any expression of a rule file. */
    public static String formula(Expr expr) {
        return new LawText().of(expr);
    }

    private Message whoWins(Expr firstWins) {
        if (firstWins instanceof Expr.Constant always) {
            return LAWS.say(always.value() == 0 ? "second.always" : "first.always");
        }
        Expr secondWins = Tidy.not(firstWins);
        return negations(firstWins) < negations(secondWins)
                ? LAWS.say("first.when", of(firstWins))
                : LAWS.say("second.when", of(secondWins));
    }

    private static long negations(Expr test) {
        return test.subexpressions().stream()
                .filter(part -> part.is(Op.NOT) || part.is(Op.UNEQUAL))
                .count();
    }

    private Message equation(String name, List<Expr.Variable> parameters, Expr body) {
        return Messages.concat(name + "(" + list(parameters) + ") = " + of(body));
    }

    private Message define(String name, Definition definition) {
        if (definition instanceof Recursion recursion) {
            return equation(name, recursion.parameters(), recursion.body());
        }
        Sequence sequence = (Sequence) definition;
        String settings = sequence.settings().isEmpty() ? "" : ", " + list(sequence.settings());
        Message terms =
                LAWS.say("sequence", name + "(limit" + settings + ")", list(sequence.seeds()), of(sequence.next()));
        return sequence.reach() == null ? terms : LAWS.say("least.index", terms, of(sequence.reach()));
    }

    private String of(Expr expr) {
        return expr.match(
                Long::toString,
                Expr.Variable::name,
                call -> names.getOrDefault(call.name(), call.name()) + "(" + list(call.arguments()) + ")",
                this::applied,
                built -> "[" + of(built.element()) + " for ...]");
    }

    private String applied(Apply apply) {
        Op op = apply.op();
        return switch (op) {
            case IF ->
                "if " + of(apply.first()) + " then " + inside(op, apply.second(), true) + " else " + of(apply.last());
            case LIST -> "[" + list(apply.arguments()) + "]";
            case ELEMENT -> of(apply.first()) + "[" + of(apply.last()) + "]";
            case NOT ->
                apply.first() instanceof Apply member && member.is(Op.CONTAINED)
                        ? inside(Op.CONTAINED, member.first(), false) + " not in " + of(member.last())
                        : "not " + inside(op, apply.first(), false);
            case NEGATE, INVERT -> op.symbol() + inside(op, apply.first(), true);
            default ->
                op.isFunction()
                        ? op.symbol() + "(" + list(apply.arguments()) + ")"
                        : inside(op, apply.first(), false) + " " + op.symbol() + " " + inside(op, apply.last(), true);
        };
    }

    private String inside(Op outer, Expr operand, boolean isRight) {
        return needsBrackets(outer, operand, isRight) ? "(" + of(operand) + ")" : of(operand);
    }

    /** Also where only Python's precedence would do without, so that the text reads the same in C++ and Java. */
    public static boolean needsBrackets(Op outer, Expr operand, boolean isRight) {
        if (!(operand instanceof Apply inner) || inner.op().precedence() == Op.TIGHTEST) {
            return false;
        }
        Op op = inner.op();
        if (op == outer && (op == Op.AND || op == Op.OR || op == Op.BIT_XOR)) {
            return false;
        }
        boolean couldMislead = isOnBits(op) || isOnBits(outer) || (op == Op.AND && outer == Op.OR);
        return couldMislead
                || op.precedence() < outer.precedence()
                || (op.precedence() == outer.precedence() && (isRight || op.isComparison() || op == Op.CONTAINED));
    }

    private static boolean isOnBits(Op op) {
        return op.precedence() >= Op.BIT_OR.precedence() && op.precedence() <= Op.SHIFT_RIGHT.precedence();
    }

    private String list(List<? extends Expr> exprs) {
        return exprs.stream().map(this::of).collect(Collectors.joining(", "));
    }
}

package quiver.workbench.internal.law;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import quiver.theory.impartial.Phrase;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Apply;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Definition.Recursion;
import quiver.workbench.internal.law.Definition.Sequence;
import quiver.workbench.internal.text.LawWording;

/** A law in words, with its formulas in the syntax of rule files. */
public final class LawText {
    private final Map<String, String> names = new HashMap<>();

    private LawText() {}

    /** The statement, and then a line for each definition. */
    public static List<String> lines(Law law, Locale locale) {
        LawText text = new LawText();
        law.mainRecursion().ifPresent(main -> text.names.put(main.name(), "g"));
        List<String> lines = new ArrayList<>();
        Map<String, Definition> helpers = new LinkedHashMap<>(law.definitions());
        helpers.keySet().removeAll(text.names.keySet());
        helpers.forEach((name, definition) -> text.names.put(name, law.nameOf(name)));
        lines.add(
                law.givesValues()
                        ? "g(" + text.list(law.variables()) + ") = "
                                + text.of(
                                        law.mainRecursion().map(Recursion::body).orElse(law.body()))
                        : text.whoWins(law.body()).in(locale));
        helpers.forEach((name, definition) -> lines.add(LawWording.WHERE
                .with(text.define(law.nameOf(name), definition, locale))
                .in(locale)));
        return lines;
    }

    /** Any expression of a rule file. */
    public static String formula(Expr expr) {
        return new LawText().of(expr);
    }

    private Phrase whoWins(Expr firstWins) {
        if (firstWins instanceof Expr.Constant always) {
            return (always.value() == 0 ? LawWording.SECOND_ALWAYS : LawWording.FIRST_ALWAYS).with();
        }
        Expr secondWins = Tidy.not(firstWins);
        return negations(firstWins) < negations(secondWins)
                ? LawWording.FIRST_WHEN.with(of(firstWins))
                : LawWording.SECOND_WHEN.with(of(secondWins));
    }

    private static long negations(Expr test) {
        return test.subexpressions().stream()
                .filter(part -> part.is(Op.NOT) || part.is(Op.UNEQUAL))
                .count();
    }

    private String define(String name, Definition definition, Locale locale) {
        if (definition instanceof Recursion recursion) {
            return name + "(" + list(recursion.parameters()) + ") = " + of(recursion.body());
        }
        Sequence sequence = (Sequence) definition;
        String settings = sequence.settings().isEmpty() ? "" : ", " + list(sequence.settings());
        Phrase terms =
                LawWording.SEQUENCE.with(name + "(limit" + settings + ")", list(sequence.seeds()), of(sequence.next()));
        return (sequence.reach() == null ? terms : LawWording.LEAST_INDEX.with(terms, of(sequence.reach()))).in(locale);
    }

    private String of(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return Long.toString(constant.value());
        }
        if (expr instanceof Expr.Variable variable) {
            return variable.name();
        }
        if (expr instanceof Expr.Call call) {
            return names.getOrDefault(call.name(), call.name()) + "(" + list(call.arguments()) + ")";
        }
        if (expr instanceof Expr.Comprehension built) {
            return "[" + of(built.element()) + " for ...]";
        }
        Apply apply = (Apply) expr;
        Op op = apply.op();
        return switch (op) {
            case IF ->
                "if " + of(apply.first()) + " then "
                        + inside(op, apply.arguments().get(1), true) + " else " + of(apply.last());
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
        return isOnBits(op)
                || isOnBits(outer)
                || (op == Op.AND && outer == Op.OR)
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

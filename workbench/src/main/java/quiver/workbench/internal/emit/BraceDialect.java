package quiver.workbench.internal.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import quiver.workbench.internal.expr.Op;

/** What C++ and Java write alike. */
abstract class BraceDialect implements Dialect {
    abstract String typeOf(Kind kind);

    /** What stands before a function's result type. */
    abstract String modifiers();

    @Override
    public String comment(String text) {
        return "// " + text;
    }

    @Override
    public String truth(boolean value) {
        return Boolean.toString(value);
    }

    @Override
    public String operator(Op op) {
        return switch (op) {
            case AND -> "&&";
            case OR -> "||";
            case NOT -> "!";
            default -> op.symbol();
        };
    }

    @Override
    public boolean hasMathematicalIntegers() {
        return false;
    }

    @Override
    public String choice(String condition, String whenTrue, String whenFalse) {
        return condition + " ? " + whenTrue + " : " + whenFalse;
    }

    @Override
    public List<String> function(Kind result, String name, List<String> parameters, List<String> body) {
        String declared = parameters.stream()
                .map(parameter -> typeOf(Kind.NUMBER) + " " + parameter)
                .collect(Collectors.joining(", "));
        return block(modifiers() + typeOf(result) + " " + name + "(" + declared + ")", body);
    }

    @Override
    public List<String> returnIf(String condition, String result) {
        return List.of("if (" + condition + ") return " + result + ";");
    }

    @Override
    public String statement(String text) {
        return text + ";";
    }

    @Override
    public String declaration(String name, String value) {
        return typeOf(Kind.NUMBER) + " " + name + " = " + value + ";";
    }

    @Override
    public List<String> forever(List<String> body) {
        return block("while (true)", body);
    }

    private static List<String> block(String head, List<String> body) {
        List<String> lines = new ArrayList<>(List.of(head + " {"));
        lines.addAll(Dialect.indented(body));
        lines.add("}");
        return lines;
    }
}

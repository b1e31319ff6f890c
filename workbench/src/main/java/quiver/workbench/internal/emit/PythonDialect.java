package quiver.workbench.internal.emit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Op;

/** Python 3.8 or later. */
final class PythonDialect implements Dialect {
    @Override
    public String name() {
        return "python";
    }

    @Override
    public String comment(String text) {
        return "# " + text;
    }

    @Override
    public String constant(long value) {
        return Long.toString(value);
    }

    @Override
    public String truth(boolean value) {
        return value ? "True" : "False";
    }

    @Override
    public String operator(Op op) {
        return op == Op.DIVIDE ? "//" : op == Op.NOT ? "not " : op.symbol();
    }

    @Override
    public boolean hasMathematicalIntegers() {
        return true;
    }

    @Override
    public String choice(String condition, String whenTrue, String whenFalse) {
        return whenTrue + " if " + condition + " else " + whenFalse;
    }

    @Override
    public String widened(String number) {
        return number;
    }

    @Override
    public String narrowed(String wide) {
        return wide;
    }

    @Override
    public @Nullable String wideOperation(Op op, List<String> operands) {
        return null;
    }

    @Override
    public @Nullable String builtIn(Op op, List<String> operands) {
        String all = String.join(", ", operands);
        return switch (op) {
            case MIN, MAX, ABS, LEN, GREATEST -> op.symbol() + "(" + all + ")";
            case GCD, ISQRT -> "math." + op.symbol() + "(" + all + ")";
            case CONTAINED -> "(" + operands.get(0) + " in " + operands.get(1) + ")";
            case LIST -> "[" + all + "]";
            default -> null;
        };
    }

    @Override
    public String table(String name, String entries) {
        return name + " = [" + entries + "]";
    }

    @Override
    public String element(String table, String index) {
        return table + "[" + index + "]";
    }

    @Override
    public String term(String index) {
        return "seq[" + index + "]";
    }

    @Override
    public List<String> function(Kind result, String name, List<String> parameters, List<String> body) {
        return block("def " + name + "(" + String.join(", ", parameters) + ")", body);
    }

    @Override
    public List<String> memoisedFunction(String name, List<String> parameters, String result) {
        List<String> lines = new ArrayList<>(List.of("@functools.lru_cache(maxsize=None)"));
        lines.addAll(function(Kind.NUMBER, name, parameters, List.of("return " + result)));
        return lines;
    }

    @Override
    public List<String> returnIf(String condition, String result) {
        return block("if " + condition, List.of("return " + result));
    }

    @Override
    public String statement(String text) {
        return text;
    }

    @Override
    public String declaration(String name, String value) {
        return name + " = " + value;
    }

    @Override
    public List<String> forever(List<String> body) {
        return block("while True", body);
    }

    private static List<String> block(String head, List<String> body) {
        List<String> lines = new ArrayList<>(List.of(head + ":"));
        lines.addAll(Dialect.indented(body));
        return lines;
    }
}

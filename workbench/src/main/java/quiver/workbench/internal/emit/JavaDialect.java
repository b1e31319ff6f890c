package quiver.workbench.internal.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Op;

/** Java 8, as many judges still run. Wide integers are {@code BigInteger}s. */
final class JavaDialect extends BraceDialect {
    @Override
    public String name() {
        return "java";
    }

    @Override
    String typeOf(Kind kind) {
        return kind == Kind.TRUTH ? "boolean" : kind == Kind.LIST ? "List<Long>" : "long";
    }

    @Override
    String modifiers() {
        return "static ";
    }

    @Override
    public String constant(long value) {
        return value + (value == (int) value ? "" : "L");
    }

    @Override
    public String widened(String number) {
        return "big(" + number + ")";
    }

    @Override
    public boolean widensOperands() {
        return false;
    }

    @Override
    public String narrowed(String wide) {
        return wide + ".longValue()";
    }

    @Override
    public @Nullable String wideOperation(Op op, List<String> operands) {
        String first = operands.get(0);
        String rest = operands.size() > 1 ? operands.get(1) : "";
        return switch (op) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, NEGATE, ABS, MIN, MAX ->
                first + "." + op.name().toLowerCase(Locale.ROOT) + "(" + rest + ")";
            case REMAINDER -> first + ".mod(" + rest + ")";
            default -> op.isComparison() ? first + ".compareTo(" + rest + ") " + op.symbol() + " 0" : null;
        };
    }

    @Override
    public @Nullable String builtIn(Op op, List<String> operands) {
        String all = String.join(", ", operands);
        return switch (op) {
            case MIN, MAX, ABS -> "Math." + op.symbol() + "(" + all + ")";
            case LEN -> all + ".size()";
            case GREATEST -> "(long) Collections.max(" + all + ")";
            case LIST -> "listOf(" + all + ")";
            default -> null;
        };
    }

    @Override
    public String table(String name, String entries) {
        return "static final long[] " + name + " = {" + entries + "};";
    }

    @Override
    public String element(String table, String index) {
        return table + "[" + (index.matches("\\d+") ? index : "(int) (" + index + ")") + "]";
    }

    @Override
    public String term(String index) {
        return "seq.get(" + index + ")";
    }

    @Override
    public List<String> memoisedFunction(String name, List<String> parameters, String result) {
        String memo = name + "Memo";
        List<String> lines =
                new ArrayList<>(List.of("static final Map<List<Long>, Long> " + memo + " = new HashMap<>();", ""));
        lines.addAll(function(
                Kind.NUMBER,
                name,
                parameters,
                List.of(
                        "List<Long> key = Arrays.asList(" + String.join(", ", parameters) + ");",
                        "if (" + memo + ".containsKey(key)) return " + memo + ".get(key);",
                        "long result = " + result + ";",
                        memo + ".put(key, result);",
                        "return result;")));
        return lines;
    }
}

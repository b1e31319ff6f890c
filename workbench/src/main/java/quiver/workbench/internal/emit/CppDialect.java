package quiver.workbench.internal.emit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Op;

/** C++98 without extensions, since some judges have nothing newer. Wide integers are a struct of its own. */
final class CppDialect extends BraceDialect {
    @Override
    public String name() {
        return "cpp";
    }

    @Override
    String typeOf(Kind kind) {
        return kind == Kind.TRUTH ? "bool" : kind == Kind.LIST ? "vector<ll>" : "ll";
    }

    @Override
    String modifiers() {
        return "";
    }

    @Override
    public String constant(long value) {
        return value == (int) value ? Long.toString(value) : "INT64_C(" + value + ")";
    }

    @Override
    public String widened(String number) {
        return "Wide(" + number + ")";
    }

    @Override
    public String narrowed(String wide) {
        return "narrow(" + wide + ")";
    }

    @Override
    public @Nullable String wideOperation(Op op, List<String> operands) {
        return switch (op) {
            case MIN, MAX -> op.symbol() + "(" + String.join(", ", operands) + ")";
            case ABS -> "max(" + operands.get(0) + ", -(" + operands.get(0) + "))";
            default -> null;
        };
    }

    @Override
    public @Nullable String builtIn(Op op, List<String> operands) {
        String all = String.join(", ", operands);
        return switch (op) {
            case MIN, MAX -> op.symbol() + "<ll>(" + all + ")";
            case ABS -> "absolute(" + all + ")";
            case LEN -> "ll(" + all + ".size())";
            case GREATEST -> all + ".back()";

            default -> null;
        };
    }

    @Override
    public boolean hasListLiterals() {
        return false;
    }

    @Override
    public String table(String name, String entries) {
        return "const ll " + name + "[] = {" + entries + "};";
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
    public List<String> memoisedFunction(String name, List<String> parameters, String result) {

        return function(
                Kind.NUMBER,
                name,
                parameters,
                List.of(
                        "static map<vector<ll>, ll> memo;",
                        "const ll numbers[] = {" + String.join(", ", parameters) + "};",
                        "vector<ll> key(numbers, numbers + " + parameters.size() + ");",
                        "if (memo.count(key)) return memo[key];",
                        "ll result = " + result + ";",
                        "return memo[key] = result;"));
    }
}

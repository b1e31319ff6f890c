package quiver.workbench.internal.emit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Op;

/** C++11, with the 128-bit integers of GCC and Clang. */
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
        return value + (value == (int) value ? "" : "LL");
    }

    @Override
    public String widened(String number) {
        return "__int128(" + number + ")";
    }

    @Override
    public String narrowed(String wide) {
        return "ll(" + wide + ")";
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
            case ABS -> "llabs(" + all + ")";
            case LEN -> "ll(" + all + ".size())";
            case GREATEST -> all + ".back()";
            case LIST -> "{" + all + "}";
            default -> null;
        };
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
        String key = "{" + String.join(", ", parameters) + "}";
        return function(
                Kind.NUMBER,
                name,
                parameters,
                List.of(
                        "static map<vector<ll>, ll> memo;",
                        "if (memo.count(" + key + ")) return memo[" + key + "];",
                        "ll result = " + result + ";",
                        "return memo[" + key + "] = result;"));
    }
}

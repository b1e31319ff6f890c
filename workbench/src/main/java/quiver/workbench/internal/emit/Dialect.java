package quiver.workbench.internal.emit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.expr.Op;

/** What differs between the languages of emitted programs. Statements are given and returned as lines. */
interface Dialect {
    /** The type of a value in a program. {@code WIDE} is an integer that may pass 63 bits. */
    enum Kind {
        NUMBER,
        WIDE,
        TRUTH,
        LIST
    }

    /** The name of the resource that holds this language's {@link Snippets}. */
    String name();

    String comment(String text);

    String constant(long value);

    String truth(boolean value);

    /** The sign of an operator on numbers or truths. */
    String operator(Op op);

    /** Whether integers have no bounds, and division rounds down. */
    boolean hasMathematicalIntegers();

    String choice(String condition, String whenTrue, String whenFalse);

    /** Turns a number into a wide one. The operand needs no brackets. */
    String widened(String number);

    /** Whether an operator takes one wide and one plain operand. */
    default boolean widensOperands() {
        return true;
    }

    String narrowed(String wide);

    /** An operation on wide operands, or null to write it as on plain ones. */
    @Nullable
    String wideOperation(Op op, List<String> operands);

    /** A function of the language's own library, or null to use a snippet. */
    @Nullable
    String builtIn(Op op, List<String> operands);

    /** Whether a list can be written where it is used. If not, it becomes a table. */
    default boolean hasListLiterals() {
        return true;
    }

    String table(String name, String entries);

    String element(String table, String index);

    /** An earlier term, inside a sequence's function. */
    String term(String index);

    List<String> function(Kind result, String name, List<String> parameters, List<String> body);

    /** As {@link #function} for numbers, but remembering each result. */
    List<String> memoisedFunction(String name, List<String> parameters, String result);

    List<String> returnIf(String condition, String result);

    /** A simple statement, such as an assignment or a return. */
    String statement(String text);

    String declaration(String name, String value);

    List<String> forever(List<String> body);

    static List<String> indented(List<String> lines) {
        return lines.stream().map(line -> "    " + line).toList();
    }
}

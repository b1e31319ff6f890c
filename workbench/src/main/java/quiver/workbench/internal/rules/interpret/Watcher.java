package quiver.workbench.internal.rules.interpret;

import quiver.workbench.internal.expr.Expr;

/** Hears what an {@link Interpreter} computes. A place in the rules is known by the identity of its expression. */
public interface Watcher {
    Watcher NONE = (place, aspect, item, a, b) -> {};

    /** What the two numbers of a report are. */
    enum Aspect {
        /** The sides of a comparison, or else a condition and 0. */
        TEST,
        /** A number, and one item of the fixed list in which it is sought. */
        MEMBER,
        /** The alternatives of {@code min}, {@code max} or {@code abs}. */
        CHOICE,
        /** The ends of a range. */
        RANGE,
        /** The operands of {@code %}. */
        WRAP,
        /** The operands of any other operation. */
        OPERANDS,
        /** A result, or the length of a list, and 0. */
        VALUE
    }

    /** {@code takesRemainders} is true if it may: then a part of it may be reached only once in very many positions. */
    record Statement(int line, boolean isRequirement, boolean takesRemainders) {}

    /** {@code item} is the index in the list for {@link Aspect#MEMBER}, and else 0. */
    void see(Expr place, Aspect aspect, int item, long a, long b);

    default Watcher inside(Statement statement) {
        return this;
    }

    /** The watcher for the body of a helper. */
    default Watcher inside(Expr.Call call) {
        return this;
    }
}

package quiver.workbench.internal.guess.synthesise;

import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.law.Law;

/** Has the last word on a formula that fits the whole table that the search saw. */
public interface Verifier {
    /** {@code body} is the law's formula, in which the calls of {@code self} are still to be trusted. */
    boolean accepts(Law law, Expr body, String self);
}

package quiver.workbench.internal.guess;

import quiver.workbench.internal.expr.Expr;

/** A building block of the expression search, and what using it costs. A variable costs 2. */
record Atom(Expr expr, int cost) {}

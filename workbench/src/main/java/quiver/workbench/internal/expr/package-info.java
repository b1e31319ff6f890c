/**
 * The expressions that rule files and laws share, and their exact arithmetic. Start at {@code Expr}, the syntax tree,
 * and {@code Op}, which lists every operator and function.
 */
package quiver.workbench.internal.expr;

/**
 * Tables of nim values as users ask for them: with fixed parameters, invalid cells and a summary.
 *
 * <p>Start at {@code MarkedTable}.
 */
package quiver.workbench.internal.table;

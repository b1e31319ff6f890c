/**
 * The commands on impartial games: solve, table, period and graph.
 *
 * <p>Start at {@code SolveCommand}.
 */
package quiver.app.cli.impartial;

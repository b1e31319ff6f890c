/**
 * Reports on impartial games: verdicts, positions, tables, periods and graphs.
 *
 * <p>Start at {@code VerdictReport}.
 */
package quiver.app.report.impartial;

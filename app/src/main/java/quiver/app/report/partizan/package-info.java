/**
 * Reports on partizan values.
 *
 * <p>Start at {@code ValueReport}.
 */
package quiver.app.report.partizan;

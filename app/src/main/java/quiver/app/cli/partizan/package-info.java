/**
 * The commands on partizan games.
 *
 * <p>Start at {@code ValueCommand}.
 */
package quiver.app.cli.partizan;

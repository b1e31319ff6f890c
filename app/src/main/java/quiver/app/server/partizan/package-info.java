/**
 * The routes on partizan values.
 *
 * <p>Start at {@code ValueRoute}.
 */
package quiver.app.server.partizan;

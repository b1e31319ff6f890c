/**
 * The routes, in a package for each subject.
 *
 * <p>{@code Routes} lists them all.
 */
package quiver.app.server;

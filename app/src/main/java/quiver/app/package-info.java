/**
 * The entry point, and the one place that knows both the command line and the server.
 *
 * <p>Start at {@code Main}, which lists the commands.
 */
package quiver.app;

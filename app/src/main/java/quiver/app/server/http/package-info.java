/**
 * The HTTP server with its limits and streams, which knows nothing of games.
 *
 * <p>Start at {@code Server}; a {@code Route} is handed a {@code Request}.
 */
package quiver.app.server.http;

/**
 * The routes under /api/games.
 *
 * <p>Start at {@code GameRoutes}; {@code RequestedGames} keeps requests away from files.
 */
package quiver.app.server.impartial;

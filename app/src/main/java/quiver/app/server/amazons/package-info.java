/**
 * The routes under {@code /api/amazons}, which the page plays, analyses and shares games through. Start with {@code
 * AmazonsRoutes}, which lists them.
 */
package quiver.app.server.amazons;

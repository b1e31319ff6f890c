/**
 * The routes behind the page's workbench, where rules are typed, tabulated and guessed. Start at
 * {@code WorkbenchRoutes}.
 */
package quiver.app.server.workbench;

/**
 * Turns whatever a user calls a game, built in or a file, into rules.
 *
 * <p>{@code GameCatalog} is all of it.
 */
@OfferedTo("app")
package quiver.workbench.internal.catalog;

import quiver.support.internal.base.OfferedTo;

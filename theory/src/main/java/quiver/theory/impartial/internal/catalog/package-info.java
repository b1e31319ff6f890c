/**
 * The list of built-in games, from which names, help, menus and tests follow.
 *
 * <p>A new game is a line in {@code BuiltInGame}.
 */
@OfferedTo({"workbench", "app"})
package quiver.theory.impartial.internal.catalog;

import quiver.support.internal.base.OfferedTo;

/**
 * The list of built-in games, from which names, help, menus and tests follow.
 *
 * <p>A new game is a line in {@code BuiltInGame}.
 */
package quiver.theory.impartial.internal.catalog;

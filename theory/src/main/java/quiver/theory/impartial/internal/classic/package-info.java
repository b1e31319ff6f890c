/**
 * One class a game, each with its theorem.
 *
 * <p>Start at {@code Nim}, and then {@code Wythoff}, whose winner is known and whose values are not.
 */
package quiver.theory.impartial.internal.classic;

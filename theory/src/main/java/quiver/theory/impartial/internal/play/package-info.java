/**
 * What a game against the computer needs, in a terminal or on the page.
 *
 * <p>Start at {@code Opponent}.
 */
package quiver.theory.impartial.internal.play;

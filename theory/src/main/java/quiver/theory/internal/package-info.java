/**
 * What the impartial and the partizan packages share.
 *
 * <p>{@code TheoryMessages} names the bundles.
 */
package quiver.theory.internal;

/**
 * The opening book, and the proved results of moves.
 *
 * <p>{@code Book} holds positions, {@code BookFile} is its format, and {@code ProvedMoves} adds proofs to one.
 */
@OfferedTo({"lab", "app"})
package quiver.amazons.internal.book;

import quiver.support.internal.base.OfferedTo;

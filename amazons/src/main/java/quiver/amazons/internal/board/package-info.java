/**
 * The mutable bitboard and the packed moves on which every search runs. Start with {@code Cells}, for the numbering of
 * the bits, and then {@code Board}.
 */
@OfferedTo("lab")
package quiver.amazons.internal.board;

import quiver.support.internal.base.OfferedTo;

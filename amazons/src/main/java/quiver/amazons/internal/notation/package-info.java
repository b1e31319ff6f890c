/**
 * The spellings of a move that both records and protocols use. Start with {@code MoveText}; {@code Botzone} has that
 * platform's numbers, JSON and colours.
 */
@OfferedTo({"lab", "app"})
package quiver.amazons.internal.notation;

import quiver.support.internal.base.OfferedTo;

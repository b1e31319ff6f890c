/**
 * Reads and writes records. Start with {@code RecordFormats}, the list of formats. A reader gives {@code Archive} a
 * {@code Draft} of each game, and {@code Replayer} works out on which board its moves are legal.
 */
@OfferedTo({"lab", "app"})
package quiver.amazons.internal.record;

import quiver.support.internal.base.OfferedTo;

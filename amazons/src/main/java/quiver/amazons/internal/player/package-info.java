/**
 * Whoever can take a seat: the engine, textbook methods, and other programs behind their protocols. Start with {@code
 * Player}; {@code Players} makes one from its description.
 */
@OfferedTo({"lab", "app"})
package quiver.amazons.internal.player;

import quiver.support.internal.base.OfferedTo;

/**
 * The engine as a program that others run. Start with {@code UciServer}, {@code BotzoneServer} or {@code SauServer};
 * the other end of each protocol is a player.
 */
@OfferedTo("app")
package quiver.amazons.internal.protocol;

import quiver.support.internal.base.OfferedTo;

/**
 * The engine as a program that others run. Start with {@code UciServer}, {@code BotzoneServer} or {@code SauServer};
 * the other end of each protocol is a player.
 */
package quiver.amazons.internal.protocol;

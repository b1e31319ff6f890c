/**
 * The lab plays many games to measure and improve the engine. Start with {@code job}, on which {@code match}, {@code
 * selfplay} and {@code tune} run. This package holds only their messages.
 */
package quiver.lab.internal;

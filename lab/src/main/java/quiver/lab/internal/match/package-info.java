/**
 * Two players against each other, with Elo intervals and a sequential test. Start with {@code Match}, and then {@code
 * Standings}, which plays one.
 */
package quiver.lab.internal.match;

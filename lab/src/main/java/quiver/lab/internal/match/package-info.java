/**
 * Two players against each other, with Elo intervals and a sequential test. Start with {@code Match}, and then {@code
 * Standings}, which plays one.
 */
@OfferedTo("app")
package quiver.lab.internal.match;

import quiver.support.internal.base.OfferedTo;

/**
 * Numbered games that can be played anywhere, and resumed. Start with {@code GameJob}; a {@code Runner} plays its
 * games, and a {@code Journal} keeps them.
 */
@OfferedTo("app")
package quiver.lab.internal.job;

import quiver.support.internal.base.OfferedTo;

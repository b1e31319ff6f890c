/** Sets of positions to test players on: balanced openings, and suites of proved wins. A {@code Prospector} finds both. */
@OfferedTo("app")
package quiver.lab.internal.positions;

import quiver.support.internal.base.OfferedTo;

/**
 * Positions of rule files as pictures to play on.
 *
 * <p>A {@code Sketch} lists the cells, and {@code RowChanges}, {@code GridChanges} and {@code TreeChanges} find those that a move
 * touches.
 */
@OfferedTo("app")
package quiver.workbench.internal.rules.sketch;

import quiver.support.internal.base.OfferedTo;

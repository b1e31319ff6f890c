/**
 * Positions and moves as text, below the public types that use it.
 *
 * <p>Start at {@code Notation}; {@code PositionTokens} cuts a position into words.
 */
@OfferedTo({"workbench", "app"})
package quiver.theory.impartial.internal.text;

import quiver.support.internal.base.OfferedTo;

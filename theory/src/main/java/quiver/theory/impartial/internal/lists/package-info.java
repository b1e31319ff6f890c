/**
 * Lists that may be too long to hold, or to hold boxed.
 *
 * <p>{@code Lazy} makes options on demand, and {@code Numbers} packs a position's heaps.
 */
@OfferedTo("workbench")
package quiver.theory.impartial.internal.lists;

import quiver.support.internal.base.OfferedTo;

/**
 * Games given as graphs: the readers of edge lists and DOT, and the labelling, with cycles.
 *
 * <p>Start at {@code GraphGame}; the mathematics is in {@code Labels}.
 */
@OfferedTo("app")
package quiver.theory.impartial.internal.graph;

import quiver.support.internal.base.OfferedTo;

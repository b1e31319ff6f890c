/**
 * Monte Carlo tree search, and its settings. Start with {@code TreeSearch}; a {@code Simulator} walks the tree on each
 * thread, and an {@code Expander} gives a node its children.
 */
@OfferedTo("lab")
package quiver.amazons.internal.search;

import quiver.support.internal.base.OfferedTo;

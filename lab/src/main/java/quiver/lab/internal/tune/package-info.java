/**
 * Improves the engine's parameters by matches against their starting values. Start with {@code Tuning}; an {@code
 * Optimiser} proposes what to try.
 */
@OfferedTo("app")
package quiver.lab.internal.tune;

import quiver.support.internal.base.OfferedTo;

/**
 * Times as text, in a package below the public one so that a budget can word its limit.
 *
 * <p>{@code DurationText} is all of it.
 */
@OfferedTo({"theory", "workbench", "amazons", "lab", "app"})
package quiver.support.internal.time;

import quiver.support.internal.OfferedTo;

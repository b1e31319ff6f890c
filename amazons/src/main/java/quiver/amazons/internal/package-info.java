/**
 * What every layer of the module shares: its bundles of messages, in {@code AmazonsMessages}, and equality by
 * structure for its public classes.
 */
@OfferedTo("lab")
package quiver.amazons.internal;

import quiver.support.internal.base.OfferedTo;

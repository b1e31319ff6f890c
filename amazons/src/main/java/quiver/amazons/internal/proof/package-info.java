/**
 * The top of a long proof, which is kept as a tree so that it can be saved, watched and shared out. Start with {@code
 * ProofTree}; its leaves are {@code Task}s for a {@code Crew}.
 */
@OfferedTo({"lab", "app"})
package quiver.amazons.internal.proof;

import quiver.support.internal.base.OfferedTo;

/**
 * Labelled positions for training, from the engine's games against itself. Start with {@code SelfPlay}; {@code
 * Samples} has their layout in a file.
 */
@OfferedTo("app")
package quiver.lab.internal.selfplay;

import quiver.support.internal.base.OfferedTo;

/**
 * The Game of the Amazons on any board up to 10×10. Start with {@link quiver.amazons.Position}; a {@code Game} adds
 * undo, a {@code GameRecord} comments and variations, the {@code Engine} finds moves, and {@code Room} exact values.
 */
@NullMarked
package quiver.amazons;

import org.jspecify.annotations.NullMarked;

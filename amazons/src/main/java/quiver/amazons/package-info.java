/** The Game of the Amazons on any board up to 10×10: positions, games with undo, and an engine. */
@NullMarked
package quiver.amazons;

import org.jspecify.annotations.NullMarked;

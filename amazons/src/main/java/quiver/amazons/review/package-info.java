/**
 * Where a game was won and lost, by the opinion of the engine on each move. Start with {@link
 * quiver.amazons.review.Review}.
 */
@NullMarked
package quiver.amazons.review;

import org.jspecify.annotations.NullMarked;

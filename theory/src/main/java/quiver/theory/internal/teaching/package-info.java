/**
 * Lessons and puzzles.
 *
 * <p>Each is an {@code Exercise}: a {@code Lesson} is written, and {@code HeapPuzzles} and {@code AmazonsPuzzles} ask the solvers.
 */
@OfferedTo("app")
package quiver.theory.internal.teaching;

import quiver.support.internal.base.OfferedTo;

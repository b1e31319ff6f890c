/**
 * The route for lessons and puzzles, {@code ExerciseRoute}.
 */
package quiver.app.server.learning;

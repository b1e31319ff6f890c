/**
 * What stands behind the public {@code Engine}: {@code Scheduler} decides when the tree search runs and when the
 * provers do, and merges what they find.
 */
package quiver.amazons.internal.engine;

/**
 * Tests a user's program against an {@code Oracle} on generated cases, and shrinks the first failure. Start at
 * {@code Check}.
 */
package quiver.workbench.internal.check;

/**
 * Tests a user's program against an {@code Oracle} on generated cases, and shrinks the first failure. Start at
 * {@code Check}.
 */
@OfferedTo("app")
package quiver.workbench.internal.check;

import quiver.support.internal.base.OfferedTo;

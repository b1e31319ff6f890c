/** What every Quiver library shares with its callers: budgets, progress and the two kinds of refusal. */
@NullMarked
package quiver.support;

import org.jspecify.annotations.NullMarked;

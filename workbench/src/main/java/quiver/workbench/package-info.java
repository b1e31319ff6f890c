/**
 * The rules that users bring, as a library: a rule file becomes a ruleset that the solver takes. Start at
 * {@link quiver.workbench.RuleFiles}; everything below this package is internal.
 */
@NullMarked
package quiver.workbench;

import org.jspecify.annotations.NullMarked;

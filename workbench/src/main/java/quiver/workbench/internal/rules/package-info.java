/**
 * A rule file as a game. The stages below it are parse, then compile or interpret, then search. Start at
 * {@code RuleGame}; {@code GameVariant} is any game as a function of its free parameters.
 */
@OfferedTo("app")
package quiver.workbench.internal.rules;

import quiver.support.internal.base.OfferedTo;

package quiver.workbench.internal.guess.propose;

import java.util.Map;
import quiver.support.Budget;
import quiver.workbench.internal.law.Definition;

/**
 * What all searches for one law share.
 *
 * @param isOutcome whether the law is of who wins, and not of nim values
 * @param definitions the functions that atoms and formulas call; the search adds to them
 */
public record SearchContext(
        boolean isOutcome, long[] ruleConstants, Map<String, Definition> definitions, Budget budget) {}

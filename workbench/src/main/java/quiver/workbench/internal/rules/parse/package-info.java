/**
 * From the text of a rule file to a {@code RuleFile}, with names resolved and types checked. Start at
 * {@code RuleParser}, which reads statements and leaves their expressions to {@code ExprParser}.
 */
package quiver.workbench.internal.rules.parse;

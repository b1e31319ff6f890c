/**
 * Walks over a parsed rule file, to learn what compiled code cannot tell. Start at {@code Interpreter}, which samples
 * the moves of huge positions; {@code TakeAndBreak} recognises octal games.
 */
package quiver.workbench.internal.rules.interpret;

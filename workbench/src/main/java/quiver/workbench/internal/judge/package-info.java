/**
 * The problems of online judges: how each is read, answered and given test cases. Start at {@code JudgeFormat}; a new
 * one is a subclass and a line in {@code JudgeFormats}.
 */
package quiver.workbench.internal.judge;

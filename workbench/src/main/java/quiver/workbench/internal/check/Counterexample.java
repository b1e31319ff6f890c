package quiver.workbench.internal.check;

import quiver.support.Message;

/**
 * A smallest input on which a program fails.
 *
 * @param detail the problem in words
 * @param errors the end of what the program wrote to standard error
 * @param reason why the last expected answer is right
 */
public record Counterexample(
        Problem problem, Message detail, String input, String expected, String actual, String errors, Message reason) {
    public enum Problem {
        WRONG_ANSWER,
        CRASH,
        TIMEOUT,
        ENDLESS_OUTPUT,
        MISSING_OUTPUT,
        EXTRA_OUTPUT
    }
}

package quiver.workbench.internal.check;

/**
 * A smallest input on which a program fails.
 *
 * @param detail the problem in words
 * @param errors the end of what the program wrote to standard error
 * @param reason why the last expected answer is right
 */
public record Counterexample(
        Problem problem, String detail, String input, String expected, String actual, String errors, String reason) {
    public enum Problem {
        WRONG_ANSWER,
        CRASH,
        TIMEOUT,
        ENDLESS_OUTPUT,
        MISSING_OUTPUT,
        EXTRA_OUTPUT
    }
}

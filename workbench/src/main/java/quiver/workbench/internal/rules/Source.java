package quiver.workbench.internal.rules;

import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** The text of a rule file, which can point at any place in itself. */
record Source(String name, String text) {
    private static final int EXCERPT_REACH = 45;
    private static final int FIRST_WIDE_CHARACTER = 0x2e80;

    BadInputException error(int offset, String cause, String hint) {
        return new BadInputException(describe(offset, cause, hint));
    }

    int lineAt(int offset) {
        return (int) text.chars().limit(offset).filter(c -> c == '\n').count() + 1;
    }

    /** File, line, column and cause; then an excerpt with a mark under the place; then the hint. */
    String describe(int offset, String cause, String hint) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int end = text.indexOf('\n', offset) < 0 ? text.length() : text.indexOf('\n', offset);

        int from = Math.max(start, offset - EXCERPT_REACH);
        int to = Math.min(end, from + 2 * EXCERPT_REACH);
        String before = (from > start ? "..." : "") + text.substring(from, offset);
        int indent = before.chars().map(c -> c >= FIRST_WIDE_CHARACTER ? 2 : 1).sum();
        return Text.printable(name) + ":" + lineAt(offset) + ":" + (offset - start + 1) + ": " + cause + "\n  "
                + Text.printable(before + text.substring(offset, to)) + (to < end ? "..." : "") + "\n  "
                + " ".repeat(indent) + "^\n  hint: " + hint;
    }
}

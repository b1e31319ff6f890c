package quiver.app.report.partizan;

import static quiver.app.report.partizan.ValueReport.VALUES;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.Lookalikes;

/**
 * The value of an expression, and how it compares with an {@code other}.
 *
 * @param notes how the parts that look like arithmetic were read
 * @param comparison {@code <}, {@code >}, {@code =}, or {@code ||} for neither
 */
public record ExpressionReport(
        @Json.Inline ValueReport measures,
        List<Message> notes,
        Optional<String> comparison,
        @Json.Omit GameValue value,
        @Json.Omit String other)
        implements Report {
    public static ExpressionReport of(String expression, @Nullable String other, Budget budget) {
        GameValue value = GameValue.parse(expression, budget);
        String second = other == null ? "" : other;
        return new ExpressionReport(
                ValueReport.of(value),
                Lookalikes.in(expression + " " + second),
                Optional.ofNullable(other).map(text -> compare(value, text, budget)),
                value,
                second);
    }

    private static String compare(GameValue value, String text, Budget budget) {
        try {
            GameValue other = GameValue.parse(text, budget);
            return value.equals(other) ? "=" : value.isAtMost(other) ? "<" : other.isAtMost(value) ? ">" : "||";
        } catch (BadInputException e) {
            throw Messages.placed("compare", e);
        }
    }

    @Override
    public void print(Printer out) {
        measures.print(out, VALUES.say("left"), VALUES.say("right"));
        comparison.ifPresent(relation -> out.line(
                VALUES.say("comparison", relation, other), relation.equals("||") ? VALUES.say("confused") : ""));
        notes.forEach(out::line);
    }
}

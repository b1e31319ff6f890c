package quiver.app.workbench;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.app.cli.Json;
import quiver.app.cli.Language;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.Outcome;
import quiver.theory.partizan.Thermograph;
import quiver.theory.partizan.internal.Lookalikes;
import quiver.theory.partizan.internal.ThermographPlot;

/** A partizan value in words and as JSON. */
public final class ValueReport {
    private final GameValue value;
    private final Language language;
    private final Outcome outcome;
    private final Thermograph thermograph;

    public ValueReport(GameValue value) {
        this(value, Language.EN);
    }

    public ValueReport(GameValue value, Language language) {
        this.language = language;
        this.value = value;
        this.outcome = value.outcome();
        this.thermograph = value.thermograph();
    }

    /** The keys of {@code quiver value}; callers may add more. {@code value} is null if it is too long to write. */
    public Map<String, @Nullable Object> json() {
        List<Map<String, @Nullable Object>> corners = thermograph.corners().stream()
                .map(t -> Json.object(
                        "temperature", t.toString(),
                        "left", thermograph.leftAt(t).toString(),
                        "right", thermograph.rightAt(t).toString()))
                .toList();
        return Json.object(
                "value", notation(),
                "outcome", outcome.name(),
                "leftStop", value.leftStop().toString(),
                "rightStop", value.rightStop().toString(),
                "mean", thermograph.mean().toString(),
                "temperature", thermograph.temperature().toString(),
                "birthday", value.birthday().toString(),
                "thermograph", corners);
    }

    /** How the value compares with another: {@code <}, {@code >}, {@code =}, or {@code ||} for neither. */
    public String relationTo(GameValue other) {
        return value.equals(other) ? "=" : value.isAtMost(other) ? "<" : other.isAtMost(value) ? ">" : "||";
    }

    /** How the parts of an expression that look like arithmetic were read. */
    public List<String> notesOn(String expression) {
        return Lookalikes.in(expression).stream()
                .map(note -> note.in(language.locale()))
                .toList();
    }

    /** The thermograph as SVG, with the value called by the {@code expression} that gave it. */
    public String plot(String expression, int width) {
        String name = Text.quote(expression);
        return ThermographPlot.draw(
                thermograph, language.pick("Thermograph of " + name, name + " 的热图"), width, language.locale());
    }

    /** Prints the value and its measures, calling the players by these names. */
    public void print(PrintWriter out, String left, String right) {
        String notation = notation();
        String winner = switch (outcome) {
            case L, R -> (outcome == Outcome.L ? left : right) + language.pick(" wins, whoever starts", "必胜，无论谁先走");
            case N -> language.pick("whoever starts wins", "先手必胜");
            case P -> language.pick("whoever starts loses", "先手必败");
        };
        out.println(language.pick("Value        ", "值      ")
                + (notation == null ? language.pick("(too long to write out)", "（太长，无法写出）") : notation));
        out.println(language.pick("Outcome      ", "胜负    ") + outcome + ": " + winner);
        out.println(language.pick(
                "Stops        " + value.leftStop() + " if " + left + " starts, " + value.rightStop() + " if " + right
                        + " starts",
                "停止值  " + left + "先走为 " + value.leftStop() + "，" + right + "先走为 " + value.rightStop()));
        out.println(language.pick("Mean         ", "均值    ") + thermograph.mean());
        out.println(language.pick("Temperature  ", "温度    ") + thermograph.temperature());
    }

    /** Prints the corners of the thermograph, the mast's foot first. */
    public void printThermograph(PrintWriter out) {
        out.println(language.pick("temperature   left wall  right wall", "       温度        左墙        右墙"));
        out.printf(
                "%s  %10s  %10s%n", language.pick("     higher", "       更高"), thermograph.mean(), thermograph.mean());
        List<Dyadic> corners = thermograph.corners();
        for (int i = corners.size() - 1; i >= 0; i--) {
            Dyadic t = corners.get(i);
            out.printf("%11s  %10s  %10s%n", t, thermograph.leftAt(t), thermograph.rightAt(t));
        }
    }

    private @Nullable String notation() {
        try {
            return value.toString();
        } catch (LimitException tooLong) {
            return null;
        }
    }
}

package quiver.app.report.workbench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.guess.Samples;
import quiver.workbench.internal.guess.Subject;

/** A guess in words and as JSON. Without a law, it shows the start of the table for the reader to stare at. */
public record GuessReport(Subject subject, Guess guess, Language language) {
    private static final int LOSSES_SHOWN = 40;
    private static final int COLUMNS = 20;
    private static final int ROWS_OF_ONE = 5;
    private static final int ROWS_OF_TWO = 16;

    public Map<String, @Nullable Object> json() {
        Map<String, @Nullable Object> object = Json.object(
                "laws", guess.findings().stream().map(this::json).toList(),
                "parameters",
                        subject.variables().stream()
                                .map(variable -> variable.name())
                                .toList(),
                "range", range(guess.table()),
                "losing",
                        losses().stream()
                                .map(point -> point.length == 1 ? (Object) point[0] : point)
                                .toList());
        if (guess.findings().isEmpty()) {
            object.put("reason", noLaw());
            object.put("table", tableLines());
        }
        return object;
    }

    private Map<String, @Nullable Object> json(Finding finding) {
        return Json.object(
                "text", String.join("; ", finding.lines(language.locale())),
                "status", finding.isProved() ? "proved" : "checked",
                "kind", finding.law().givesValues() ? "nimValues" : "winner",
                "range", range(finding.checked()),
                "fitted", range(finding.fitted()));
    }

    private String range(Samples samples) {
        return Finding.rangeOf(samples, language.locale());
    }

    public String noLaw() {
        String range = range(guess.table());
        return (language.pick("No law was found for " + range + ". ", "在 " + range + " 的范围内没有找到规律。")
                        + guess.objection()
                                .map(why -> why.in(language.locale()))
                                .orElse(""))
                .strip();
    }

    public void print(PrintWriter out) {
        for (Finding finding : guess.findings()) {
            out.println(language.pick("Law: ", "规律：")
                    + String.join(
                            System.lineSeparator() + language.pick("     ", "      "),
                            finding.lines(language.locale())));
            if (finding.isProved()) {
                out.println(language.pick(
                        "  proved: the values repeat for long enough that, by the theorem of Guy and Smith, they always do",
                        "  已证明：这些值重复得足够长，由 Guy-Smith 定理，它们会一直重复下去"));
            } else {
                out.println(
                        language.pick("  checked, not proved, for ", "  经过检验但未证明，检验范围：") + range(finding.checked()));
                out.println(language.pick("  fitted on ", "  拟合范围：") + range(finding.fitted()));
            }
        }
        if (guess.findings().isEmpty()) {
            out.println(noLaw());
            out.println();
            tableLines().forEach(out::println);
            out.println();
        }
        List<long[]> losses = losses();
        String names =
                subject.variables().stream().map(variable -> variable.name()).collect(Collectors.joining(", "));
        String listed = losses.stream()
                .limit(
                        guess.findings().isEmpty()
                                ? LOSSES_SHOWN
                                : LOSSES_SHOWN / 2 / subject.variables().size())
                .map(GuessReport::format)
                .collect(Collectors.joining(" "));
        out.println(language.pick("First losing positions (" + names + "): ", "最小的一些必败局面（" + names + "）：")
                + (losses.isEmpty() ? language.pick("none", "无") : listed));
    }

    private List<long[]> losses() {
        Samples table = guess.table();
        return IntStream.range(0, table.count())
                .filter(i -> table.target(i) == 0)
                .limit(100 * LOSSES_SHOWN)
                .mapToObj(table::point)
                .sorted(Comparator.comparingLong(
                        point -> Arrays.stream(point).max().orElse(0)))
                .limit(LOSSES_SHOWN)
                .toList();
    }

    private static String format(long[] point) {
        String numbers = Arrays.stream(point).mapToObj(Long::toString).collect(Collectors.joining(","));
        return point.length == 1 ? numbers : "(" + numbers + ")";
    }

    /** One variable is folded into rows; of more, the first two are the axes and the others stay near their least. */
    private List<String> tableLines() {
        Samples table = guess.table();
        int dimensions = table.variables().size();
        long[] corner = IntStream.range(0, dimensions)
                .mapToLong(axis -> Math.min(table.high(axis), Math.max(1, table.low(axis))))
                .toArray();
        StringBuilder title = new StringBuilder(
                subject.isMisere()
                        ? language.pick("Wins (1) and losses (0)", "必胜 (1) 与必败 (0)")
                        : language.pick("Nim values", "SG 值"));
        title.append(
                dimensions == 1
                        ? language.pick(", by ", "，按 ") + nameOf(0)
                        : language.pick(
                                ", with " + nameOf(0) + " down and " + nameOf(1) + " across",
                                "，纵向为 " + nameOf(0) + "，横向为 " + nameOf(1)));
        IntStream.range(2, dimensions).forEach(axis -> title.append(", " + nameOf(axis) + " = " + corner[axis]));
        List<String> lines =
                new ArrayList<>(List.of(title + ":", row("", column -> (dimensions == 1 ? "+" : "") + column)));
        for (long down = 0; down < (dimensions == 1 ? ROWS_OF_ONE : ROWS_OF_TWO); down++) {
            long first = dimensions == 1 ? down * COLUMNS : down;
            lines.add(row(first + ":", column -> {
                long[] point = corner.clone();
                point[0] = first;
                point[Math.min(1, dimensions - 1)] = dimensions == 1 ? first + column : column;
                return table.at(point) == Samples.ABSENT ? "." : Integer.toString(table.at(point));
            }));
        }
        return lines;
    }

    private String nameOf(int axis) {
        return subject.variables().get(axis).name();
    }

    private static String row(String label, LongFunction<String> cell) {
        return String.format("%4s", label)
                + LongStream.range(0, COLUMNS)
                        .mapToObj(column -> String.format(" %3s", cell.apply(column)))
                        .collect(Collectors.joining());
    }
}

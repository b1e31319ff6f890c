package quiver.app.report.impartial;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.support.internal.Text;
import quiver.theory.impartial.ValueTable;
import quiver.theory.impartial.heap.RareHeaps;

/** A table in each of its written forms. {@code from} is the first entry shown, or with two parameters the first row. */
public record TableReport(String title, MarkedTable table, int from, Language language, PrintWriter out) {
    public static final int MOST_LISTED_AS_TEXT = 60;
    public static final int MOST_LISTED_IN_JSON = 100_000;
    private static final int VALUES_A_LINE = 10;
    private static final String INVALID = "x";

    public static String title(String game, boolean misere, Map<String, Long> fixed, Language language) {
        StringBuilder subject = new StringBuilder(game);
        fixed.forEach(
                (name, value) -> subject.append(", ").append(name).append('=').append(value));
        return misere
                ? language.pick("Misère nim values of " + subject, subject + " 在反常规则下的 SG 值")
                : language.pick("Nim values of " + subject, subject + " 的 SG 值");
    }

    private boolean isSquare() {
        return table.grid().free().size() == 2;
    }

    private int side() {
        return table.grid().last() + 1;
    }

    private int firstCell() {
        return isSquare() ? from * side() : from;
    }

    public void printText(TableSummary summary) {
        List<String> free = table.grid().free();
        out.println(Text.printable(title)
                + (isSquare()
                        ? language.pick(
                                " (" + free.get(0) + " down, " + free.get(1) + " across)",
                                "（纵向为 " + free.get(0) + "，横向为 " + free.get(1) + "）")
                        : ""));
        int perLine = isSquare() ? side() : VALUES_A_LINE;
        int labelWidth =
                Math.max(free.get(0).length(), Integer.toString(side() - 1).length());
        int width =
                1 + Integer.toString(Math.max(summary.largest(), perLine - 1)).length() + (isSquare() ? 0 : 1);
        StringBuilder line = new StringBuilder(Text.alignRight(free.get(0), labelWidth)).append(" |");
        for (int column = 0; column < Math.min(perLine, table.grid().cells() - firstCell()); column++) {
            line.append(Text.alignRight((isSquare() ? "" : "+") + column, width));
        }
        out.println(line);
        out.println("-".repeat(labelWidth + 1) + "+" + "-".repeat(line.length() - labelWidth - 2));
        boolean loopy = false;
        for (int start = firstCell(); start < table.grid().cells(); start += perLine) {
            line = new StringBuilder(Text.alignRight(Integer.toString(isSquare() ? start / side() : start), labelWidth))
                    .append(" |");
            for (int cell = start; cell < Math.min(start + perLine, table.grid().cells()); cell++) {
                int value = table.get(cell);
                loopy |= value < 0 && !table.isInvalid(cell);
                String entry = value >= 0 ? Integer.toString(value) : outcome(value);
                line.append(Text.alignRight(table.isInvalid(cell) ? INVALID : entry, width));
            }
            out.println(line);
        }
        if (table.invalidCount() > 0) {
            String count = Text.grouped(table.invalidCount());
            out.println(language.pick(
                    INVALID + " marks the positions that break a require line (" + count
                            + "); the summary leaves them out.",
                    INVALID + " 表示不满足 require 的局面（" + count + " 个），下面的统计不包括它们。"));
        }
        out.println(
                loopy
                        ? language.pick(
                                "No finite value where play can go on for ever: D is a draw, N a win for the player to move.\n",
                                "对局可能永不结束的局面没有有限的值：D 表示平局，N 表示先手必胜。\n")
                        : "");
        printSummary(summary);
    }

    private void printSummary(TableSummary summary) {
        Stream<String> losing = Arrays.stream(summary.losing()).mapToObj(this::place);
        String losses = Text.grouped(summary.losingCount());
        out.println(language.pick("Losing positions (" + losses + "): ", "必败局面（" + losses + " 个）：")
                + listed(losing, summary.losingCount()));
        if (summary.largest() >= 0) {
            out.println(language.pick("Largest value: ", "最大值：")
                    + summary.largest()
                    + language.pick(", first at ", "，最早出现在 ")
                    + place(summary.largestAt()));
        }
        if (summary.rare().isPresent()) {
            RareHeaps rare = summary.rare().get();
            out.println(language.pick("Rare heaps (", "稀有堆（")
                    + Text.grouped(rare.count())
                    + (rare.count() > 0 ? language.pick(", the last ", " 个，最后一个是 ") + rare.last() : "")
                    + language.pick("; mask 0b", "；掩码 0b")
                    + Integer.toBinaryString(rare.mask())
                    + (rare.usesParity() ? language.pick(" and the heap's parity", " 及堆的奇偶性") : "")
                    + language.pick("): ", "）：")
                    + listed(rare.first().stream().map(Object::toString), rare.count()));
        }
    }

    private String listed(Stream<String> first, int count) {
        String text = first.limit(MOST_LISTED_AS_TEXT).collect(Collectors.joining(" "));
        return count == 0 ? language.pick("none", "无") : count > MOST_LISTED_AS_TEXT ? text + " ..." : text;
    }

    private String place(int cell) {
        return isSquare() ? "(" + cell / side() + "," + cell % side() + ")" : Integer.toString(cell);
    }

    private static String outcome(int value) {
        return value == 0 ? "P" : value == ValueTable.DRAW ? "D" : "N";
    }

    /** One row a position. The value is empty where it is not finite. */
    public void printCsv() {
        List<String> header =
                new ArrayList<>(table.grid().free().stream().map(Csv::field).toList());
        header.addAll(table.hasRequirements() ? List.of("value", "outcome", "valid") : List.of("value", "outcome"));
        Csv.writer(out, header.stream()).writeRecord(header);
        for (int cell = firstCell(); cell < table.grid().cells(); cell++) {
            int value = table.get(cell);
            out.append((isSquare() ? cell / side() + "," + cell % side() : Integer.toString(cell)) + ","
                    + (value < 0 ? "" : value) + "," + (table.isSolved(cell) ? outcome(value) : "")
                    + (table.hasRequirements() ? "," + !table.isInvalid(cell) : "") + "\n");
        }
    }

    /** The OEIS reads a square table by antidiagonals, so only the complete ones are written. */
    public void printBFile() {
        long index = 0;
        for (int n = 0; n < side(); n++) {
            for (int row = 0; row <= (isSquare() ? n : 0); row++, index++) {
                if (n >= from) {
                    int value = isSquare() ? table.values().get(row, n - row) : table.get(n);
                    out.append(index + " " + Math.max(value, -1) + "\n");
                }
            }
        }
    }

    /** The values are written as they are read, since there may be billions. */
    public void printJson(TableSummary summary) {
        Map<String, @Nullable Object> object = Json.object(
                "parameters",
                table.grid().free(),
                "from",
                from,
                "to",
                side() - 1,
                "losingCount",
                summary.losingCount(),
                "losing",
                isSquare()
                        ? Arrays.stream(summary.losing())
                                .mapToObj(this::jsonPlace)
                                .toList()
                        : summary.losing(),
                "largest",
                summary.largest() < 0
                        ? null
                        : Json.object("value", summary.largest(), "at", jsonPlace(summary.largestAt())));
        summary.rare()
                .ifPresent(rare -> object.put(
                        "rare",
                        Json.object(
                                "mask",
                                rare.mask(),
                                "usesParity",
                                rare.usesParity(),
                                "count",
                                rare.count(),
                                "last",
                                rare.last(),
                                "heaps",
                                rare.first())));
        if (table.hasRequirements()) {
            object.put("invalidCount", table.invalidCount());
            object.put(
                    "invalid",
                    table.invalidCells()
                            .limit(MOST_LISTED_IN_JSON)
                            .mapToObj(this::jsonPlace)
                            .toList());
        }
        out.print(isSquare() ? "{\"values\":[[" : "{\"values\":[");
        for (int cell = firstCell(); cell < table.grid().cells(); cell++) {
            int value = table.get(cell);
            String separator = cell == firstCell() ? "" : isSquare() && cell % side() == 0 ? "],[" : ",";
            out.print(separator + (value < 0 ? "null" : value));
        }
        out.println((isSquare() ? "]]," : "],") + Json.write(object).substring(1));
    }

    private Object jsonPlace(int cell) {
        return isSquare() ? List.of(cell / side(), cell % side()) : cell;
    }
}

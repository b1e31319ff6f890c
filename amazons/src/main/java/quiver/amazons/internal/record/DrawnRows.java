package quiver.amazons.internal.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import quiver.support.internal.Text;

/** Tells the rows of a board that is drawn in digits or letters from moves and prose. */
final class DrawnRows {
    /** More than any board has, so that one which is too large is refused as a board. */
    static final int MOST = 32;

    private static final int FEWEST = 4;
    private static final Pattern SPACED = Pattern.compile("(?:-?\\d{1,2}|\\S)(?: (?:-?\\d{1,2}|\\S)){3,31}");
    private static final Pattern PACKED = Pattern.compile("(?:\\d{1,2} )?[-+._*#\\dQqWwBbXxOoPp·×●○■□]{4,32}");
    private static final Pattern GAPS = Pattern.compile("[\\s,;|\\[\\]{}]+");
    private static final int LONGEST_LINE = 200;

    private DrawnRows() {}

    /** The squares of a line, or none if it cannot be a row. */
    static List<String> cells(String line) {
        if (line.length() > LONGEST_LINE) {
            return List.of();
        }
        String plain = GAPS.matcher(Text.halfWidth(line)).replaceAll(" ").strip();
        if (SPACED.matcher(plain).matches()) {
            return List.of(plain.split(" "));
        }
        if (!PACKED.matcher(plain).matches() || plain.matches("([-+*#_])\\1*|[-+]+")) {
            return List.of();
        }
        List<String> cells = new ArrayList<>(List.of(plain.split(" ")));
        cells.addAll(List.of(cells.remove(cells.size() - 1).split("")));
        return cells;
    }

    /** The board that some rows draw, without the numbers and letters around it. */
    static Optional<List<List<String>>> board(List<List<String>> lines) {
        List<List<String>> rows = lines.stream().filter(row -> !counts(row)).toList();
        if (rows.size() < FEWEST || lines.stream().allMatch(DrawnRows::couldBeMove)) {
            return Optional.empty();
        }
        if (counts(rows.stream().map(row -> row.get(0)).toList())) {
            rows = rows.stream().map(row -> row.subList(1, row.size())).toList();
        }
        if (counts(rows.stream().map(row -> row.get(row.size() - 1)).toList())) {
            rows = rows.stream().map(row -> row.subList(0, row.size() - 1)).toList();
        }
        // No game of OpenSpiel's actions names so few squares, but six digits a line can be a game with a slip in it.
        int mostSigns = rows.get(0).size() == 6 ? 4 : 6;
        return rows.stream().flatMap(List::stream).distinct().count() <= mostSigns
                ? Optional.of(rows)
                : Optional.empty();
    }

    /** Whether the cells count up or down, as a board's coordinates do. */
    private static boolean counts(List<String> cells) {
        int[] values = cells.stream()
                .mapToInt(cell -> cell.matches("\\d+") ? Integer.parseInt(cell) : cell.charAt(0) + 1000)
                .toArray();
        int step = values[1] - values[0];
        return values.length > FEWEST - (values[0] >= 1000 || values[0] > 0 && values[values.length - 1] > 0 ? 1 : 0)
                && Math.abs(step) == 1
                && IntStream.range(1, values.length).allMatch(i -> values[i] - values[i - 1] == step);
    }

    /** Six digits, of which leading zeros may be lost, that make two queen's moves. */
    private static boolean couldBeMove(List<String> row) {
        String digits = String.join("", row);
        if (!digits.matches("\\d{6}|[1-9]\\d{3,4}")) {
            return digits.equals("-1".repeat(6));
        }
        String move = "0".repeat(6 - digits.length()) + digits;
        return IntStream.of(0, 2).allMatch(at -> {
            int across = Math.abs(move.charAt(at) - move.charAt(at + 2));
            int along = Math.abs(move.charAt(at + 1) - move.charAt(at + 3));
            return across + along > 0 && (across == 0 || along == 0 || across == along);
        });
    }
}

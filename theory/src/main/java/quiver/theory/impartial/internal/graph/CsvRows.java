package quiver.theory.impartial.internal.graph;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.internal.graph.EdgeLine.Shape;

/**
 * The rows under a CSV header, cut into cells by FastCSV. It gets one row at a time, since people type comments and
 * arrows among them, which are {@link EdgeNotation}'s.
 */
final class CsvRows extends AbstractBaseCsvCallbackHandler<List<String>> {
    private static final Pattern COMMENT_LINE = Pattern.compile("[#%][\\s#%]|//|```");
    private static final Pattern TYPED = Pattern.compile("->|=>|→|^\"|[\\s;，；]\"|\t|[,;，；]$");
    private static final Pattern TRAILING_COMMENT = Pattern.compile("^#\\s|\\s(?:#(?!\\d)|//|\\{)");

    private final CsvReader.CsvReaderBuilder csv;
    private final BitSet quoted = new BitSet();
    private List<String> cells = new ArrayList<>();

    CsvRows(char separator) {
        csv = CsvReader.builder().fieldSeparator(separator).allowUnclosedQuote(false);
    }

    /** The header's cells, with the empty ones between tabs. */
    @Nullable
    EdgeLine header(String line) {
        return split(line) ? row(null) : null;
    }

    /** Null for a line that is no row of this table. */
    @Nullable
    EdgeLine parse(String line, EdgeColumns columns) {
        if (!split(line) || cells.size() <= columns.last() || cells.size() > columns.width()) {
            return null;
        }
        String first = cells.get(0);
        boolean signed = !quoted.get(0) && !first.isEmpty() && "#%/`".indexOf(first.charAt(0)) >= 0;
        if (signed && COMMENT_LINE.matcher(first).lookingAt()) {
            return null;
        }
        for (int column = 0; column <= columns.last(); column++) {
            if (columns.holdsVertex(column) && isTyped(column, columns)) {
                return null;
            }
        }
        return row(signed && EdgeNotation.mayStartWithName(first) ? Doubt.SIGN_IN_NAME : null);
    }

    private boolean isTyped(int column, EdgeColumns columns) {
        String cell = cells.get(column);
        if (cell.isEmpty() || quoted.get(column) || isOneWord(cell)) {
            return cell.isEmpty();
        }
        // In "Team #A,Team #B" the second sign starts no comment either.
        boolean mayEndInComment = column < columns.last()
                ? cell.contains(" # ") || cell.contains(" // ")
                : !cells.get(0).contains(" #");
        return TYPED.matcher(cell).find()
                || mayEndInComment && TRAILING_COMMENT.matcher(cell).find();
    }

    private static boolean isOneWord(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            if (!Character.isLetterOrDigit(cell.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    private boolean split(String line) {
        try {
            return csv.build(this, line).iterator().hasNext();
        } catch (CsvParseException notCsv) {
            return false;
        }
    }

    private EdgeLine row(@Nullable Doubt doubt) {
        cells.replaceAll(EdgeLine::name);
        List<String> fields = new ArrayList<>(cells);
        fields.removeIf(String::isEmpty);
        return new EdgeLine(Shape.COLUMNS, fields, cells, doubt);
    }

    @Override
    protected void handleBegin(long line) {
        cells = new ArrayList<>();
        quoted.clear();
    }

    @Override
    protected void handleField(int index, char[] text, int offset, int length, boolean isQuoted) {
        String cell = new String(text, offset, length);
        cells.add(
                isQuoted
                        ? cell
                        : cell.replace('\u00a0', ' ').replace('\u3000', ' ').strip());
        quoted.set(index, isQuoted);
    }

    @Override
    protected List<String> buildRecord() {
        return cells;
    }
}

package quiver.theory.impartial.internal.graph;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.internal.graph.EdgeLine.Shape;
import quiver.theory.impartial.internal.text.GraphWording;

/** The rows under a CSV header. FastCSV cuts them into cells; comments and arrows still mean what they do elsewhere. */
final class CsvRows extends AbstractBaseCsvCallbackHandler<EdgeLine> {
    private static final Pattern COMMENT_LINE = Pattern.compile("[#%][\\s#%]|//|```");
    private static final Pattern LATER_COMMENT = Pattern.compile("^#\\s|\\s#(?!\\d)|\\s//");
    private static final Pattern LINE_BREAK = Pattern.compile("\\s*[\\r\\n]\\s*");

    private final char separator;
    private final EdgeColumns columns;
    private final BitSet quoted = new BitSet();
    private final List<String> cells = new ArrayList<>();

    private CsvRows(char separator, EdgeColumns columns) {
        this.separator = separator;
        this.columns = columns;
    }

    /** Gives {@code rows} each row with the number of its line, counting the text's first as {@code firstLine}. */
    static void read(Reader in, char separator, EdgeColumns columns, long firstLine, ObjLongConsumer<EdgeLine> rows) {
        CsvRows handler = new CsvRows(separator, columns);
        try {
            for (EdgeLine ignored : reader(separator).build(handler, in)) {
                long number = firstLine - 1 + handler.getStartingLineNumber();
                rows.accept(EdgeListReader.onLine(number, handler::row), number);
            }
        } catch (CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw cause instanceof LimitException limit
                    ? limit
                    : new BadInputException(
                            "line " + (firstLine - 1 + handler.getStartingLineNumber())
                                    + ": a quote is never closed, or text follows it",
                            e);
        }
    }

    /** The header's own cells, with the empty ones between tabs. */
    static EdgeLine header(String line, char separator) {
        CsvRows handler = new CsvRows(separator, EdgeColumns.NO_HEADER);
        reader(separator).build(handler, line).iterator().next();
        return handler.row();
    }

    private static CsvReader.CsvReaderBuilder reader(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false);
    }

    @Override
    protected void handleBegin(long line) {
        cells.clear();
        quoted.clear();
    }

    @Override
    protected void handleField(int index, char[] text, int offset, int length, boolean isQuoted) {
        cells.add(new String(text, offset, length));
        quoted.set(index, isQuoted);
    }

    @Override
    protected EdgeLine buildRecord() {
        return EdgeLine.EMPTY;
    }

    private EdgeLine row() {
        String first = cells.get(0).strip();
        boolean signed = !quoted.get(0) && !first.isEmpty() && "#%/`".indexOf(first.charAt(0)) >= 0;
        if (signed && (cells.size() == 1 || COMMENT_LINE.matcher(first).lookingAt())) {
            return EdgeLine.EMPTY;
        }
        if (quoted.isEmpty()
                && (cells.size() <= columns.last() || EdgeNotation.hasArrow(first) && columns.from() <= 0)) {
            return EdgeNotation.parse(String.join(String.valueOf(separator), cells));
        }
        if (first.indexOf('#') < 1) {
            dropComment();
        }
        List<String> names = new ArrayList<>(cells.size());
        List<String> fields = new ArrayList<>(cells.size());
        for (int i = 0; i < cells.size(); i++) {
            String name = name(i);
            names.add(name);
            if (!name.isEmpty()) {
                fields.add(name);
            }
        }
        boolean likeComment = signed && EdgeNotation.mayStartWithName(first);
        return new EdgeLine(Shape.COLUMNS, fields, names, likeComment ? GraphWording.SIGN_IN_NAME : null);
    }

    private void dropComment() {
        for (int i = columns.last(); i < cells.size(); i++) {
            String cell = cells.get(i);
            if (!quoted.get(i) && (cell.indexOf('#') >= 0 || cell.indexOf('/') >= 0)) {
                Matcher comment = LATER_COMMENT.matcher(cell.strip());
                if (comment.find()) {
                    cells.subList(i, cells.size()).clear();
                    cells.add(cell.strip().substring(0, comment.start()));
                }
            }
        }
    }

    private String name(int index) {
        String cell = cells.get(index);
        if (quoted.get(index)) {
            return EdgeLine.name(
                    cell.indexOf('\n') < 0 && cell.indexOf('\r') < 0
                            ? cell
                            : LINE_BREAK.matcher(cell).replaceAll(" "));
        }
        int end = cell.length();
        while (end > 0 && " ,;\t".indexOf(Text.halfWidth(cell.charAt(end - 1))) >= 0) {
            end--;
        }
        return EdgeLine.name(cell.substring(0, end).replace('\u00a0', ' ').replace('\u3000', ' '));
    }
}

package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.ShortLines;
import quiver.support.internal.Text;
import quiver.theory.impartial.graph.FirstLine;

/** Reads one edge a line. What the first line is often shows only at the end of the file, so it is held until then. */
final class EdgeListReader {
    /** A header may stand under a title of a few lines. */
    private static final int LINES_SEARCHED_FOR_HEADER = 6;

    private static final int LONGEST_ROW = 1 << 20;
    private static final Pattern SEPARATOR = Pattern.compile("(?:\"[^\"]*+\"|[^\",;\t])*+([,;\t])");

    private record Row(long number, EdgeLine line) {
        List<String> fields() {
            return line.fields();
        }

        String quoted() {
            return Text.quote(String.join(" ", fields()));
        }
    }

    private final BufferedReader in;
    private final GraphBuilder graph;
    private final List<String> linesAhead = new ArrayList<>();

    /** Rows such as {@code #1 a}, which are edges if other names have that sign, and otherwise comments. */
    private final List<Row> signed = new ArrayList<>();

    private EdgeColumns columns = EdgeColumns.NO_HEADER;
    private @Nullable CsvRows table;

    EdgeListReader(BufferedReader in, GraphBuilder graph) {
        this.in = ShortLines.of(in);
        this.graph = graph;
    }

    void read(FirstLine firstLine) throws IOException {
        List<Row> top = lookAhead();
        Row header = findHeader(top, firstLine);
        Row held = header == null && !top.isEmpty() && couldBeOtherThanEdge(top, firstLine) ? top.get(0) : null;
        if (header != null) {
            readUnder(header);
            if (firstLine == FirstLine.AUTO) {
                note(Doubt.READ_AS_HEADER, header);
            }
        } else {
            readLines(0, held == null ? 0 : held.number);
        }
        settleSigned();
        if (held != null) {
            settle(held, firstLine);
        } else if (graph.edges() == 0) {
            throw GRAPHS.badInput("no.edges");
        }
    }

    /** The first rows. Their lines are read again once it is known how, so a fault here only ends the look. */
    private List<Row> lookAhead() throws IOException {
        List<Row> top = new ArrayList<>();
        while (top.size() < LINES_SEARCHED_FOR_HEADER) {
            String text = in.readLine();
            if (text == null) {
                break;
            }
            linesAhead.add(linesAhead.isEmpty() && text.startsWith("sep=") ? "" : text);
            try {
                EdgeLine line = EdgeNotation.parse(linesAhead.get(linesAhead.size() - 1));
                if (!line.fields().isEmpty() && line.doubt() != Doubt.READ_AS_COMMENT) {
                    top.add(new Row(linesAhead.size(), line));
                }
            } catch (BadInputException e) {
                top.add(new Row(linesAhead.size(), EdgeLine.of(EdgeLine.Shape.PATH, List.of(text.split("[,;\t]", 3)))));
            }
        }
        return top;
    }

    private static @Nullable Row findHeader(List<Row> top, FirstLine firstLine) {
        if (top.isEmpty() || firstLine != FirstLine.AUTO) {
            return firstLine == FirstLine.HEADER && !top.isEmpty() ? top.get(0) : null;
        }
        Row first = top.get(0);
        for (Row row : top) {
            EdgeColumns named = EdgeColumns.under(row.line);
            if (named.haveUsualNames() || named.areNamed() && row.equals(first) && !reappears(first.fields(), top)) {
                return row;
            }
        }
        return isWordsAboveNumbers(top) && first.fields().size() > 2 ? first : null;
    }

    private static boolean reappears(List<String> names, List<Row> top) {
        return top.size() == 1
                || top.stream().skip(1).anyMatch(row -> row.fields().stream().anyMatch(names::contains));
    }

    /** Two numbers may be counts, and two words above numbers a header. */
    private static boolean couldBeOtherThanEdge(List<Row> top, FirstLine firstLine) {
        Row first = top.get(0);
        boolean likeCounts = isNumeric(first) && first.fields().size() == 2 && first.line.isColumns();
        if (firstLine == FirstLine.COUNT && !likeCounts) {
            throw error(first, GRAPHS.say("counts.expected"));
        }
        return firstLine != FirstLine.EDGE && (likeCounts || isWordsAboveNumbers(top));
    }

    private static boolean isWordsAboveNumbers(List<Row> top) {
        return top.size() > 1
                && top.get(0).line.isColumns()
                && top.get(0).fields().stream().noneMatch(field -> field.matches("\\d+:?"))
                && isNumeric(top.get(1));
    }

    private static boolean isNumeric(Row row) {
        return row.fields().stream()
                .filter(field -> !field.isEmpty())
                .limit(2)
                .allMatch(field -> field.matches("\\d{1,18}"));
    }

    private void readUnder(Row header) throws IOException {
        String text = linesAhead.get((int) header.number - 1);
        Matcher separator = SEPARATOR.matcher(text.strip());
        columns = EdgeColumns.under(header.line);
        if (separator.lookingAt() && header.line.isColumns()) {
            CsvRows rows = new CsvRows(separator.group(1).charAt(0));
            EdgeLine cells = rows.header(text);
            if (cells != null && cells.fields().equals(header.fields())) {
                columns = EdgeColumns.under(cells);
                table = rows;
            }
        }
        readLines(header.number, 0);
    }

    private void readLines(long after, long held) throws IOException {
        BufferedReader lines = new BufferedReader(textAfter(after), 1 << 16);
        long next = after + 1;
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            long number = next++;
            Row row;
            try {
                if (!columns.cells().isEmpty() && EdgeNotation.endsInQuotes(text)) {
                    text = restOfRow(text, lines);
                    next = number + text.lines().count();
                }
                row = new Row(number, number == held ? EdgeLine.EMPTY : parse(text));
            } catch (BadInputException e) {
                throw new BadInputException(GRAPHS.say("at.line", number, e.reason()), e);
            }
            add(row);
        }
    }

    private EdgeLine parse(String text) {
        EdgeLine row = table == null ? null : table.parse(text, columns);
        return row == null ? EdgeNotation.parse(text) : row;
    }

    /** A quoted cell may hold line breaks. */
    private static String restOfRow(String first, BufferedReader lines) throws IOException {
        StringBuilder row = new StringBuilder(first);
        for (String text = lines.readLine(); text != null && row.length() < LONGEST_ROW; text = lines.readLine()) {
            row.append('\n').append(text);
            if (EdgeNotation.hasOddQuotes(text)) {
                return row.toString();
            }
        }
        throw new BadInputException(EdgeNotation.UNCLOSED);
    }

    private Reader textAfter(long line) throws IOException {
        StringBuilder ahead = new StringBuilder();
        linesAhead.stream().skip(line).forEach(text -> ahead.append(text).append('\n'));
        PushbackReader text = new PushbackReader(in, ahead.length() + 1);
        text.unread(ahead.toString().toCharArray());
        return text;
    }

    private void settleSigned() {
        boolean hashes = !signed.isEmpty() && graph.names.anyStartsWith('#');
        boolean percents = !signed.isEmpty() && graph.names.anyStartsWith('%');
        for (Row row : signed) {
            if (row.fields().get(0).startsWith("#") ? hashes : percents) {
                add(new Row(row.number, row.line.with(Doubt.SIGN_IN_NAME)));
            } else if (graph.names.find(row.fields().get(1)) >= 0) {
                note(Doubt.READ_AS_COMMENT, row);
            }
        }
    }

    private void settle(Row first, FirstLine firstLine) {
        if (!isNumeric(first)) {
            if (graph.names.largestNumeral() >= 0) {
                note(Doubt.READ_AS_HEADER, first);
            } else {
                add(first);
            }
            return;
        }
        long vertices = Long.parseLong(first.fields().get(0));
        long edges = Long.parseLong(first.fields().get(1));
        int named = Math.max(graph.names.size(), graph.names.largestNumeral());
        boolean verticesFit = vertices >= named;
        if (firstLine == FirstLine.COUNT && (edges != graph.edges() || !verticesFit)) {
            throw error(first, GRAPHS.say("counts.wrong", vertices, edges, graph.edges(), named));
        }
        if (verticesFit && edges == graph.edges() && (edges > 0 || firstLine == FirstLine.COUNT)) {
            addUnnamedVertices(vertices);
            if (firstLine != FirstLine.COUNT) {
                note(Doubt.READ_AS_COUNT, first);
            }
            return;
        }
        if (verticesFit || edges == graph.edges()) {
            note(Doubt.READ_AS_EDGE, first);
        }
        add(first);
    }

    /** Vertices count from 1, unless the file names vertex 0. */
    private void addUnnamedVertices(long count) {
        if (count > VertexNames.MOST_VERTICES) {
            throw GRAPHS.pastLimit("limit.vertices", Text.grouped(VertexNames.MOST_VERTICES));
        }
        int first = graph.names.find("0") >= 0 ? 0 : 1;
        boolean numbered = graph.names.largestNumeral() >= 0;
        for (int vertex = first; numbered && vertex < first + count && graph.names.size() < count; vertex++) {
            graph.names.add(Integer.toString(vertex));
        }
    }

    private void add(Row row) {
        Doubt doubt = row.line.doubt();
        if (doubt == Doubt.READ_AS_COMMENT) {
            signed.add(row);
            return;
        }
        if (doubt != null) {
            note(doubt, row);
        }
        try {
            addEdges(row.line);
        } catch (BadInputException e) {
            throw error(row, e.reason());
        }
    }

    private void addEdges(EdgeLine line) {
        List<String> fields = line.fields();
        if (fields.size() == 1) {
            graph.names.add(fields.get(0));
        } else if (!line.isColumns()) {
            for (int i = 1; i < fields.size(); i += line.shape() == EdgeLine.Shape.PAIRS ? 2 : 1) {
                int from = graph.names.add(fields.get(line.shape() == EdgeLine.Shape.FAN ? 0 : i - 1));
                if (!fields.get(i).isEmpty()) {
                    graph.addEdge(from, graph.names.add(fields.get(i)));
                }
            }
        } else if (!fields.isEmpty()) {
            columns.addEdge(line, graph);
        }
    }

    private void note(Doubt doubt, Row row) {
        graph.note(doubt, () -> switch (doubt) {
            case ENDS_IN_COMMENT -> GRAPHS.say("ends.in.comment", row.number, row.quoted());
            case SIGN_IN_NAME -> GRAPHS.say("sign.in.name", row.number, row.quoted());
            default -> {
                String reading = doubt.name().substring("READ_AS_".length()).toLowerCase(Locale.ROOT);
                yield GRAPHS.say("read.as." + reading, row.number, row.quoted());
            }
        });
    }

    private static BadInputException error(Row row, Message cause) {
        return GRAPHS.badInput("at.line", row.number, Messages.placed(row.quoted(), cause));
    }
}

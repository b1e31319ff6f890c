package quiver.theory.impartial.internal.graph;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.ShortLines;
import quiver.support.internal.Text;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.graph.FirstLine;
import quiver.theory.impartial.internal.text.GraphWording;

/** Reads one edge a line. What the first line is often shows only at the end of the file, so it is held until then. */
final class EdgeListReader {
    /** A header may stand under a title of a few lines. */
    private static final int LINES_SEARCHED_FOR_HEADER = 6;

    private static final Set<String> FROM =
            Set.of("from", "source", "src", "start", "origin", "parent", "tail", "起点", "从", "源", "始点");
    private static final Set<String> TO =
            Set.of("to", "target", "dst", "dest", "destination", "end", "child", "head", "终点", "到", "目标");

    private record Row(long number, EdgeLine line) {
        List<String> fields() {
            return line.fields();
        }
    }

    private final BufferedReader in;
    private final GraphBuilder graph;
    private long lineNumber;
    private int fromColumn = -1;
    private int toColumn = -1;
    private int columns = 2;

    EdgeListReader(BufferedReader in, GraphBuilder graph) {
        this.in = ShortLines.of(in);
        this.graph = graph;
    }

    /** Returns a note if the first line could have been read in another way. */
    Optional<Phrase> read(FirstLine firstLine) throws IOException {
        List<Row> top = new ArrayList<>();
        for (Row row = next(); row != null; row = top.size() < LINES_SEARCHED_FOR_HEADER ? next() : null) {
            top.add(row);
        }
        if (top.isEmpty()) {
            throw noEdges();
        }
        int header = findHeader(top, firstLine);
        Row first = top.get(Math.max(0, header));
        boolean held = header < 0 && firstLine != FirstLine.EDGE && couldBeOtherThanEdge(first, top, firstLine);
        for (Row row : top.subList(held ? 1 : header + 1, top.size())) {
            add(row);
        }
        for (Row row = next(); row != null; row = next()) {
            add(row);
        }
        if (held) {
            return settle(first, firstLine);
        }
        if (graph.edges() == 0) {
            throw noEdges();
        }
        return header >= 0 && firstLine == FirstLine.AUTO ? note(GraphWording.READ_AS_HEADER, first) : Optional.empty();
    }

    private int findHeader(List<Row> top, FirstLine firstLine) {
        int searched = firstLine == FirstLine.AUTO ? top.size() : firstLine == FirstLine.HEADER ? 1 : 0;
        for (int i = 0; i < searched; i++) {
            List<String> fields = top.get(i).line.cells();
            int from = columnNamed(fields, FROM);
            int to = columnNamed(fields, TO);
            boolean named = from >= 0 && to >= 0 && !top.get(i).line.isPath();
            // Further down, only the usual names make a header: "start end" may well be an edge.
            boolean usual = named && Set.of("from", "source", "src", "起点").contains(stem(fields.get(from)));
            if (firstLine == FirstLine.HEADER
                    || usual
                    || named && i == 0 && !reappears(top.get(0).fields(), top)) {
                fromColumn = named ? from : -1;
                toColumn = named ? to : -1;
                columns = Math.max(2, fields.size());
                return i;
            }
        }
        return -1;
    }

    private static boolean reappears(List<String> names, List<Row> top) {
        return top.size() == 1
                || top.stream().skip(1).anyMatch(row -> row.fields().stream().anyMatch(names::contains));
    }

    private static int columnNamed(List<String> fields, Set<String> names) {
        for (int i = 0; i < fields.size(); i++) {
            if (names.contains(stem(fields.get(i)))) {
                return i;
            }
        }
        return -1;
    }

    /** So that FromNodeId and source_vertex count too. */
    private static String stem(String field) {
        return field.toLowerCase(Locale.ROOT).replaceFirst("([ _-]?(node|vertex|id|state|position))+$", "");
    }

    /** Two numbers may be counts. Words above numbers may be a header, whose width the other lines then share. */
    private boolean couldBeOtherThanEdge(Row first, List<Row> top, FirstLine firstLine) {
        if (isNumeric(first) && first.fields().size() == 2 && !first.line.isPath()) {
            return true;
        }
        if (firstLine == FirstLine.COUNT) {
            throw error(first, "expected the counts N M");
        }
        boolean wordsAboveNumbers = top.size() > 1
                && !first.line.isPath()
                && first.fields().stream().noneMatch(field -> field.matches("\\d+:?"))
                && isNumeric(top.get(1));
        columns = wordsAboveNumbers ? Math.max(2, first.fields().size()) : 2;
        return wordsAboveNumbers;
    }

    private static boolean isNumeric(Row row) {
        return row.fields().stream().limit(2).allMatch(field -> field.matches("\\d{1,18}"));
    }

    private Optional<Phrase> settle(Row first, FirstLine firstLine) {
        if (!isNumeric(first)) {
            boolean isHeader =
                    graph.names.largestNumeral() >= 0 || first.fields().size() > 2;
            if (!isHeader) {
                add(first);
            }
            return isHeader ? note(GraphWording.READ_AS_HEADER, first) : Optional.empty();
        }
        long vertices = Long.parseLong(first.fields().get(0));
        long edges = Long.parseLong(first.fields().get(1));
        boolean verticesFit = vertices >= graph.names.size() && vertices >= graph.names.largestNumeral();
        if (firstLine == FirstLine.COUNT && (edges != graph.edges() || !verticesFit)) {
            throw error(
                    first,
                    "this says " + vertices + " vertices and " + edges + " edges, but " + graph.edges()
                            + " edges follow, on " + Math.max(graph.names.size(), graph.names.largestNumeral())
                            + " vertices");
        }
        boolean isCount = verticesFit && edges == graph.edges() && (edges > 0 || firstLine == FirstLine.COUNT);
        if (isCount) {
            addUnnamedVertices(vertices);
            return firstLine == FirstLine.COUNT ? Optional.empty() : note(GraphWording.READ_AS_COUNT, first);
        }
        boolean mightBeCount = verticesFit || edges == graph.edges();
        add(first);
        return mightBeCount ? note(GraphWording.READ_AS_EDGE, first) : Optional.empty();
    }

    /** Vertices count from 1, unless the file names vertex 0. */
    private void addUnnamedVertices(long count) {
        if (count > VertexNames.MOST_VERTICES) {
            throw new LimitException("a graph has at most " + Text.grouped(VertexNames.MOST_VERTICES) + " vertices");
        }
        int first = graph.names.find("0") >= 0 ? 0 : 1;
        boolean numbered = graph.names.largestNumeral() >= 0;
        for (int vertex = first; numbered && vertex < first + count && graph.names.size() < count; vertex++) {
            graph.names.add(Integer.toString(vertex));
        }
    }

    private void add(Row row) {
        List<String> fields = row.fields();
        String head = fields.get(0);
        if (row.line.isPath()) {
            for (int i = 1; i < fields.size(); i++) {
                graph.addEdge(row.line.hasList() ? head : fields.get(i - 1), fields.get(i));
            }
        } else if (fields.size() == 1) {
            graph.names.add(head);
        } else if (fields.size() <= columns) {
            graph.addEdge(
                    fromColumn < 0 ? head : cell(row, fromColumn), toColumn < 0 ? fields.get(1) : cell(row, toColumn));
        } else {
            throw error(
                    row,
                    "expected FROM TO, but found " + fields.size()
                            + " fields; under a header such as from,to,weight the other columns are ignored");
        }
    }

    private static String cell(Row row, int column) {
        List<String> cells = row.line.cells();
        if (column >= cells.size() || cells.get(column).isEmpty()) {
            throw error(row, "column " + (column + 1) + " is empty, but the header puts a vertex there");
        }
        return cells.get(column);
    }

    private @Nullable Row next() throws IOException {
        for (String text = in.readLine(); text != null; text = in.readLine()) {
            lineNumber++;
            try {
                EdgeLine line = EdgeLine.parse(text);
                if (!line.fields().isEmpty() && !(lineNumber == 1 && text.startsWith("sep="))) {
                    return new Row(lineNumber, line);
                }
            } catch (BadInputException e) {
                throw new BadInputException("line " + lineNumber + ": " + e.getMessage(), e);
            }
        }
        return null;
    }

    private static Optional<Phrase> note(GraphWording wording, Row row) {
        return Optional.of(wording.with(row.number, Text.quote(String.join(" ", row.fields()))));
    }

    private static BadInputException error(Row row, String message) {
        return new BadInputException(
                "line " + row.number + ": " + Text.quote(String.join(" ", row.fields())) + ": " + message);
    }

    private static BadInputException noEdges() {
        return new BadInputException("there are no edges; write one FROM TO a line");
    }
}

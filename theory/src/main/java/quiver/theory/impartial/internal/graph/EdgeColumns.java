package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import java.util.List;
import java.util.Locale;
import quiver.support.internal.Messages;

/** Which columns of a row hold an edge's ends. Under a header that names none, the first two filled ones do. */
record EdgeColumns(List<String> cells, int from, int to) {
    static final EdgeColumns NO_HEADER = new EdgeColumns(List.of(), -1, -1);

    private static final List<String> USUAL_FROM = Messages.spellings(GRAPHS.say("typed.usual.from"));
    private static final List<String> FROM = Messages.spellings(GRAPHS.say("typed.from"));
    private static final List<String> TO = Messages.spellings(GRAPHS.say("typed.to"));

    static EdgeColumns under(EdgeLine header) {
        int from = columnNamed(header.cells(), FROM);
        int to = columnNamed(header.cells(), TO);
        boolean named = from >= 0 && to >= 0 && header.isColumns();
        return new EdgeColumns(header.cells(), named ? from : -1, named ? to : -1);
    }

    static boolean namesAnEnd(String field) {
        return FROM.contains(stem(field)) || TO.contains(stem(field));
    }

    boolean areNamed() {
        return from >= 0;
    }

    /** Unlike these, "start end" may well be an edge. */
    boolean haveUsualNames() {
        return areNamed() && USUAL_FROM.contains(stem(cells.get(from)));
    }

    int width() {
        return Math.max(2, cells.size());
    }

    /** The last column that holds a vertex. */
    int last() {
        return Math.max(1, Math.max(from, to));
    }

    boolean holdsVertex(int column) {
        return areNamed() ? column == from || column == to : column <= 1;
    }

    void addEdge(EdgeLine row, GraphBuilder graph) {
        if (row.fields().size() > width()) {
            throw GRAPHS.badInput("fields", row.fields().size());
        }
        if (areNamed()) {
            graph.addEdge(cell(row, from), cell(row, to));
        } else {
            graph.addEdge(row.fields().get(0), row.fields().get(1));
        }
    }

    private String cell(EdgeLine row, int column) {
        List<String> found = row.cells();
        // Columns that are lined up with tabs have empty cells that mean nothing.
        boolean isShifted = !cells.get(0).isEmpty() && found.size() != cells.size();
        if (isShifted && row.fields().size() == filledBefore(cells.size())) {
            return row.fields().get(filledBefore(column));
        }
        if (column >= found.size() || found.get(column).isEmpty()) {
            throw GRAPHS.badInput("empty.column", column + 1);
        }
        return found.get(column);
    }

    private int filledBefore(int column) {
        return (int)
                cells.stream().limit(column).filter(cell -> !cell.isEmpty()).count();
    }

    private static int columnNamed(List<String> fields, List<String> names) {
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
}

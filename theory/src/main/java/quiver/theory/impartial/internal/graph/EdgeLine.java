package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.support.internal.Text;

/**
 * The names on one line of an edge list. The {@code cells} are the fields with the empty ones left in, as a header
 * counts them. A {@code doubt} says how the line was read, if it could have been meant in another way.
 */
record EdgeLine(
        Shape shape,
        List<String> fields,
        List<String> cells,
        @Nullable Doubt doubt) {
    static final EdgeLine EMPTY = of(Shape.COLUMNS, List.of());

    enum Shape {
        /** {@code a b}, or a row under a header, or a lone vertex. */
        COLUMNS,
        /** {@code a -> b -> c} */
        PATH,
        /** {@code a -> b, c} and {@code a: b c} */
        FAN,
        /** {@code (a, b), (c, d)}. An empty second name leaves the first alone. */
        PAIRS
    }

    static EdgeLine of(Shape shape, List<String> fields) {
        return new EdgeLine(shape, fields, fields, null);
    }

    EdgeLine with(Doubt another) {
        return new EdgeLine(shape, fields, cells, another);
    }

    boolean isColumns() {
        return shape == Shape.COLUMNS;
    }

    /** A line break in a cell becomes a space. Refuses what is not text. */
    static String name(String field) {
        String name = field.strip().replace('\n', ' ');
        for (int at = 0; at < name.length(); at++) {
            if (name.charAt(at) < ' ' && name.charAt(at) != '\t') {
                throw GRAPHS.badInput("not.text", Text.quote(name));
            }
        }
        return name;
    }
}

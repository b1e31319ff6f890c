package quiver.app.report.impartial;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.support.internal.Text;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.graph.GameGraph;

/** A labelled graph in each of its written forms. Nothing is held back, so any size can be written. */
public record GraphReport(GameGraph graph, Language language, PrintWriter out) {
    private static final int WIDEST_COLUMN = 60;

    public void printText() {
        graph.note().ifPresent(note -> out.println(note.in(language.locale())));
        out.println(language.pick(
                "N: the player to move wins. P: the player to move loses. D: a draw.", "N：先手必胜。P：先手必败。D：平局。"));
        int width = IntStream.range(0, graph.vertices())
                .map(vertex -> Math.min(WIDEST_COLUMN, Text.width(shown(vertex))))
                .reduce("vertex".length(), Math::max);
        printRow(
                width,
                language.pick("vertex", "顶点"),
                language.pick("label", "胜负"),
                graph.isMisere() ? language.pick("misère", "反常值") : language.pick("value", "SG 值"),
                language.pick("winning moves to", "必胜走法的终点"));
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            String moves = IntStream.of(graph.winningSuccessors(vertex))
                    .mapToObj(this::shown)
                    .collect(Collectors.joining(", "));
            printRow(width, shown(vertex), label(vertex), graph.value(vertex).toString(), moves);
        }
    }

    private void printRow(int width, String vertex, String label, String value, String moves) {
        out.println(Text.printable(padded(vertex, width) + padded(label, 5) + padded(value, 8) + moves)
                .stripTrailing());
    }

    private static String padded(String text, int width) {
        return Text.alignLeft(text, width) + "  ";
    }

    public void printCsv() {
        boolean labelled = IntStream.range(0, graph.vertices())
                .anyMatch(vertex -> graph.vertexLabel(vertex).isPresent());
        int columns = labelled ? 5 : 4;
        CsvWriter csv = Csv.writer(out, IntStream.range(0, graph.vertices()).mapToObj(this::shown));
        csv.writeRecord(
                List.of("vertex", "outcome", "value", "winning move", "label").subList(0, columns));
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            NimValue value = graph.value(vertex);
            csv.writeRecord(List.of(
                            Csv.field(graph.vertexName(vertex)),
                            label(vertex),
                            value.isFinite() ? value.toString() : "",
                            Csv.field(winning(vertex).stream().findFirst().orElse("")),
                            Csv.field(graph.vertexLabel(vertex).orElse("")))
                    .subList(0, columns));
        }
    }

    public void printJson() {
        out.print("{\"vertices\":[");
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            NimValue value = graph.value(vertex);
            var object = Json.object(
                    "name",
                    graph.vertexName(vertex),
                    "outcome",
                    label(vertex),
                    VerdictReport.keyOf(value, graph.isMisere()),
                    value.toString(),
                    "moves",
                    winning(vertex));
            graph.vertexLabel(vertex).ifPresent(text -> object.put("label", text));
            out.print((vertex == 0 ? "" : ",") + Json.write(object));
        }
        List<String> notes =
                graph.note().map(note -> note.in(language.locale())).stream().toList();
        out.println("]," + Json.write(Json.object("notes", notes)).substring(1));
    }

    /** Shape tells the label as well as colour does: P is a box, N an ellipse, a draw a diamond. Winning moves are bold. */
    public void printDot() {
        graph.note().ifPresent(note -> out.println("// " + note.in(language.locale())));
        out.println("digraph game {");
        out.println("  node [style=filled, fontname=\"sans-serif\"];");
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            String look = switch (graph.value(vertex).winner()) {
                case FIRST -> "shape=ellipse, fillcolor=\"#d6eaf8\"";
                case SECOND -> "shape=box, fillcolor=\"#f8d9c4\"";
                case DRAW -> "shape=diamond, fillcolor=\"#e6e6e6\"";
            };
            String text =
                    escaped(shown(vertex)).replace("&", "&amp;") + "\\n" + label(vertex) + " " + graph.value(vertex);
            out.println("  \"" + escaped(vertex) + "\" [label=\"" + text + "\", " + look + "];");
        }
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            Set<Integer> winning =
                    IntStream.of(graph.winningSuccessors(vertex)).boxed().collect(Collectors.toSet());
            for (int next : graph.successors(vertex)) {
                out.println("  \"" + escaped(vertex) + "\" -> \"" + escaped(next) + "\""
                        + (winning.contains(next) ? " [color=\"#d55e00\", penwidth=2.5];" : ";"));
            }
        }
        out.println("}");
    }

    /** The name, with the file's label beside it. */
    private String shown(int vertex) {
        return graph.vertexName(vertex)
                + graph.vertexLabel(vertex).map(text -> " (" + text + ")").orElse("");
    }

    private String escaped(int vertex) {
        return escaped(graph.vertexName(vertex));
    }

    private static String escaped(String text) {
        return Text.printable(text).replace("\\", "\\\\").replace("\"", "\\\"");
    }

    private String label(int vertex) {
        return switch (graph.value(vertex).winner()) {
            case FIRST -> "N";
            case SECOND -> "P";
            case DRAW -> "D";
        };
    }

    private List<String> winning(int vertex) {
        return IntStream.of(graph.winningSuccessors(vertex))
                .mapToObj(graph::vertexName)
                .toList();
    }
}

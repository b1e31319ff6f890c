package quiver.theory.impartial.internal.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.theory.internal.TheoryMessages.GRAPHS;
import static quiver.theory.internal.TheoryMessages.MOVES;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.graph.FirstLine;
import quiver.theory.impartial.graph.GameGraph;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.BuiltIn;
import quiver.theory.impartial.internal.text.PositionTokens;

/** Tokens on a directed graph, whose {@link Labels} are all computed at the start. */
public final class GraphGame implements GameGraph, BuiltIn<Integer> {
    private static final int MOST_NAMES_SUGGESTED_FROM = 1000;

    private final String name;
    private final VertexNames names;
    private final Digraph graph;
    private final Optional<Phrase> note;
    private final boolean misere;
    private final Labels labels;

    GraphGame(String name, VertexNames names, Digraph graph, Optional<Phrase> note, boolean misere) {
        this.name = name;
        this.names = names;
        this.graph = graph;
        this.note = note;
        this.misere = misere;
        labels = new Labels(misere ? graph.withOneMoreMoveAtTheEnd() : graph);
    }

    public static GraphGame read(Path file, FirstLine firstLine, @Nullable Charset encoding) {
        return read("graph:" + file, TextSource.of(file, encoding), firstLine, new GraphBuilder());
    }

    /** A game named {@code graph}, from the text of such a file. */
    public static GraphGame ofText(String text) {
        TextSource source =
                TextSource.of(Messages.concat("graph"), new ByteArrayInputStream(text.getBytes(UTF_8)), UTF_8);
        return read("graph", source, FirstLine.AUTO, new GraphBuilder(new VertexNames(text.length())));
    }

    private static GraphGame read(String name, TextSource source, FirstLine firstLine, GraphBuilder builder) {
        return source.read((in, doubt) -> {
            try {
                if (!DotReader.read(in, builder)) {
                    new EdgeListReader(in, builder).read(firstLine);
                }
            } catch (BadInputException e) {
                throw Messages.placed(source.name(), e);
            }
            builder.noteLookalikeNames();
            if (doubt.isPresent() && !builder.names.areAscii()) {
                builder.note(Doubt.ENCODING_GUESSED, () -> GRAPHS.say("encoding.guessed", doubt.get()));
            }
            return new GraphGame(name, builder.names, builder.build(), builder.notes(), false);
        });
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public GameGraph misere() {
        return new GraphGame(name, names, graph, note, true);
    }

    @Override
    public boolean isMisere() {
        return misere;
    }

    @Override
    public int vertices() {
        return graph.vertices();
    }

    @Override
    public String vertexName(int vertex) {
        return names.name(vertex);
    }

    @Override
    public Optional<String> vertexLabel(int vertex) {
        return names.label(vertex);
    }

    @Override
    public int[] successors(int vertex) {
        return Arrays.stream(graph.targets(), graph.first(vertex), graph.end(vertex))
                .distinct()
                .toArray();
    }

    @Override
    public NimValue value(int vertex) {
        return labels.value(vertex);
    }

    @Override
    public int[] winningSuccessors(int vertex) {
        IntPredicate isLost = next -> labels.finiteValue(next) == 0;
        int[] lost = IntStream.of(successors(vertex)).filter(isLost).toArray();
        long nearest = IntStream.of(lost).mapToLong(labels::counter).min().orElse(0);
        IntPredicate isNearest = next -> labels.counter(next) == nearest;
        return IntStream.of(lost).filter(isNearest).toArray();
    }

    @Override
    public Optional<Phrase> note() {
        return note;
    }

    @Override
    public List<Integer> parse(Words words) {
        return words.require(1, Integer.MAX_VALUE, GRAPHS.say("expected.tokens")).stream()
                .map(this::vertexNamed)
                .toList();
    }

    private int vertexNamed(String typed) {
        int vertex = names.find(typed);
        if (vertex < 0) {
            List<String> known = IntStream.range(0, Math.min(vertices(), MOST_NAMES_SUGGESTED_FROM))
                    .mapToObj(names::name)
                    .toList();
            Message advice = note.map(how -> GRAPHS.say("then", how)).orElse(Messages.suggestion(typed, known));
            throw GRAPHS.badInput("no.vertex", Text.quote(typed), advice);
        }
        return vertex;
    }

    @Override
    public String format(Integer vertex) {
        return PositionTokens.quoteWord(names.name(vertex));
    }

    @Override
    public boolean listsParts() {
        return true;
    }

    @Override
    public Iterable<List<Integer>> options(Integer vertex) {
        int[] successors = successors(vertex);
        return Lazy.map(Lazy.indices(0, successors.length), index -> List.of(successors[index]));
    }

    @Override
    public Optional<NimValue> nimValue(Integer vertex, Budget budget) {
        return Optional.of(labels.value(vertex));
    }

    @Override
    public Optional<Iterable<List<Integer>>> optionsOfValue(Integer vertex, NimValue value, Budget budget) {
        int wanted = value.asInt();
        return Optional.of(
                Lazy.filter(options(vertex), option -> wanted >= 0 && labels.finiteValue(option.get(0)) == wanted));
    }

    @Override
    public boolean mayCycle() {
        return true;
    }

    @Override
    public OptionalLong counter(Integer vertex) {
        return OptionalLong.of(labels.counter(vertex));
    }

    @Override
    public Message describe(int index, Integer vertex, List<Integer> option) {
        return MOVES.say("move.token", index + 1, shownName(vertex), shownName(option.get(0)));
    }

    private String shownName(int vertex) {
        return names.name(vertex)
                + names.label(vertex).map(label -> " (" + label + ")").orElse("");
    }

    @Override
    public Message rule() {
        return MOVES.say("graph");
    }
}

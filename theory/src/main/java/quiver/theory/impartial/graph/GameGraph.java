package quiver.theory.impartial.graph;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import quiver.support.Budget;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.internal.graph.GraphGame;
import quiver.theory.impartial.internal.graph.PositionGraph;

/**
 * A directed graph with a label on every vertex. As a ruleset, a part is a token on a vertex, and a move takes it
 * along an edge. Vertices are numbered from 0. Only Quiver implements this interface.
 */
public interface GameGraph extends Ruleset<Integer> {
    /**
     * Reads an edge list or DOT, in the encoding that it seems to have.
     *
     * @throws quiver.support.BadInputException naming the line, if the file cannot be read as a graph
     */
    static GameGraph read(Path file, FirstLine firstLine) {
        return GraphGame.read(file, firstLine, null);
    }

    /** As {@link #read(Path, FirstLine)}, in a known encoding. */
    static GameGraph read(Path file, FirstLine firstLine, Charset encoding) {
        return GraphGame.read(file, firstLine, encoding);
    }

    /**
     * Every position that can follow a small one, which is vertex 0. Order and finished parts are ignored.
     *
     * @throws quiver.support.LimitException past the budget, 10,000 positions or a million moves
     */
    static GameGraph of(Position position, Budget budget) {
        return PositionGraph.of(position, budget);
    }

    /** The same graph, labelled for one token under misère play. */
    GameGraph misere();

    int vertices();

    String vertexName(int vertex);

    /** The {@code label} that a DOT file gives the vertex, if that says more than its name. */
    default Optional<String> vertexLabel(int vertex) {
        return Optional.empty();
    }

    /** The ends of the edges from a vertex, each once. */
    int[] successors(int vertex);

    /** The value of one token on the vertex; its {@link NimValue#winner} is the N or P label. */
    NimValue value(int vertex);

    /** Where one token should go to win, and to bring the end nearer if play can cycle. */
    int[] winningSuccessors(int vertex);

    /** How the file was read, where it could have been read in another way. */
    Optional<Phrase> note();
}

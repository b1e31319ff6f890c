package quiver.theory.impartial.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.BadInputException;
import quiver.theory.impartial.NimValue;

/** In these tables a tilde is a line break. */
class GraphFileTest {
    @TempDir
    Path folder;

    private GameGraph read(String text, FirstLine firstLine) throws IOException {
        return GameGraph.read(Files.writeString(folder.resolve("graph"), text.replace("~", "\r\n")), firstLine);
    }

    private static String edges(GameGraph graph) {
        TreeSet<String> edges = new TreeSet<>();
        for (int from = 0; from < graph.vertices(); from++) {
            for (int to : graph.successors(from)) {
                edges.add(graph.vertexName(from) + ">" + graph.vertexName(to));
            }
        }
        return String.join(" ", edges);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a b~b   c~a b                                   | a>b b>c
            a,b~~b;c # note~// more~% and more              | a>b b>c
            a\tb~b，c                                       | a>b b>c
            a->b -> c                                       | a>b b>c
            a -> b, c                                       | a>b a>c
            New York,"a ""big"", town"                      | New York>a "big", town
            My game~Target,Source,Weight~b,a,3~c,b,4        | a>b b>c
            ```~,from,to~0,a,b~1,b,c~```                    | a>b b>c
            start end~end stop                              | end>stop start>end
            u v~1 2~2 3                                     | 1>2 2>3
            1 2 {}~2 3 {}                                   | 1>2 2>3
            3 2~1 2~2 3                                     | 1>2 2>3
            3 1~1 2~2 3                                     | 1>2 2>3 3>1
            /* x */ strict digraph "G" {~a->b->c [color=red]} | a>b b>c
            digraph{node[label=<<b>x</b>>];rankdir=LR;{a "b c"}->{d;e} subgraph s{d:n->e}} | a>d a>e b c>d b c>e d>e
            """)
    void readsGraphsAsPeopleSaveThem(String text, String expected) throws IOException {
        assertThat(edges(read(text, FirstLine.AUTO))).isEqualTo(expected);
    }

    @Test
    void saysHowItReadAFirstLineThatCouldBeEither() throws IOException {
        GameGraph counted = read("4 2~1 2~2 3", FirstLine.AUTO);
        assertThat(counted.vertices()).isEqualTo(4);
        assertThat(counted.note().orElseThrow().in(Locale.ENGLISH)).contains("counts", "--first-line edge");
        assertThat(edges(read("4 2~1 2~2 3", FirstLine.EDGE))).isEqualTo("1>2 2>3 4>2");
        assertThat(read("4 3~1 2~2 3", FirstLine.AUTO).note().orElseThrow().in(Locale.ENGLISH))
                .contains("as an edge");
        assertThatThrownBy(() -> read("4 3~1 2~2 3", FirstLine.COUNT)).hasMessageContaining("2 edges follow");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a b~a b c           | line 2: 'a b c': expected FROM TO
            a b~c ->            | line 2: an arrow needs
            a b~"c d            | line 2: a quote is never closed
            from,to,w~a,,3      | line 2: 'a 3': column 2 is empty
            from,to~a,~b,       | no edges
            % nothing           | no edges
            graph {~a -- b}     | line 2: -- is an undirected edge
            digraph {~a -> b    | before the closing }
            digraph {~a -> ; }  | line 2: expected a vertex
            """)
    void namesTheLineOfAFault(String text, String message) {
        assertThatThrownBy(() -> read(text, FirstLine.AUTO))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void labelsALongChainOfNamedVertices() throws IOException {
        String chain = IntStream.range(0, 100_001)
                .mapToObj(i -> "v" + i + " v" + (i + 1))
                .collect(Collectors.joining("\n"));
        GameGraph graph = read(chain, FirstLine.AUTO);
        assertThat(graph.vertices()).isEqualTo(100_002);
        assertThat(graph.value(0)).isEqualTo(NimValue.of(1));
        assertThat(graph.misere().value(0)).isEqualTo(NimValue.ZERO);
    }
}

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
            a "b;c"~a "d #1, e"                             | a>b;c a>d #1, e
            (1, 2)~(2, 3)                                   | 1>2 2>3
            [1,2],~[2,3]                                    | 1>2 2>3
            edges = [~  ('a', "b c"), # first~  （b，c）~]  | a>b c b>c
            [(1, 2, {}), (2, 3, {'w': 1})]                  | 1>2 2>3
            [[1,2],[2,3]]                                   | 1>2 2>3
            {1 2}~<2, 3>~(3 -> 4)                           | 1>2 2>3 3>4
            3 2~(1, 2)~(2, 3)                               | 1>2 2>3
            1: 2~2: 3                                       | 1>2 2>3
            1: 2, 3~2 : 3~3:~甲：乙                         | 1>2 1>3 2>3 甲>乙
            {1: [2, 3], 2: []}                              | 1>2 1>3
            {~"a": ["b", "c"],~"b": []~}                    | a>b a>c
            a -> [b, c]                                     | a>b a>c
            a -> b [label="x, y"];                          | a>b
            (a) f(x)~() (())~12:00 13:00                    | ()>(()) (a)>f(x) 12:00>13:00
            from,to~#1,#2~#2,x~x,y                          | #1>#2 #2>x x>y
            from;to~%1;x~# a note; more~x;Room #2           | %1>x x>Room #2
            #2 x~#1 #2~x #3~#a comment here                 | #1>#2 #2>x x>#3
            Room #1,Room #2~a -> #b                         | Room #1>Room #2 a>#b
            source,target,note~a,b,"x~y"~b,c,x->y~"c", "d", "x~y" | a>b b>c c>d
            from,to~"a",b # one, "two~c,"d";~e f,            | a>b c>d e>f
            from,to,p,q~a,b,"x~y","z~c,d,"~e,f,1,2          | a>b e>f
            u,v,note~1,2,"x~2,3"                            | 1>2
            from,to,note~a;b,c,~c -> d~d e~e,f;             | a;b>c c>d d>e e>f
            id\tnote\tfrom\tto~1\t\ta\tb~2\tx\t\tb\tc      | a>b b>c
            digraph { a, b -> c, d }                        | a>c a>d b>c b>d
            digraph // g~{ a -> b }                         | a>b
            strict /* x */ digraph # y~ my-game // z~{ a -> b } | a>b
            My game~```dot~digraph {~a -> b [color=red]~}~``` | a>b
            digraph { b; a -> subgraph s {b c} }            | a>b a>c
            digraph { subgraph s {a} subgraph s {b} -> c }  | a>c b>c
            digraph { a -> {b -> c} {{d} e [x=y]} -> a }    | a>b a>c b>c d>a e>a
            digraph { "a" + "b" -> "c\\~d"；甲－＞乙 }      | ab>cd 甲>乙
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
            digraph {~n-1 -> a} | line 2: 'n-1' needs quotes
            digraph {node -> a} | node is a word of DOT
            (1,2) (0,2)         | could be two edges or one
            ,from,to~0,a        | column 3 is empty
            a <-> b             | an arrow points one way
            {"from": 1, "to": 2} | write (FROM, TO)
            {~"from": 1,~"to": 2~} | line 2: cannot read
            from,to,w~a,b,1~b,c,"x~c,d,1 | line 3: a quote is never closed
            """)
    void namesTheLineOfAFault(String text, String message) {
        assertThatThrownBy(() -> read(text, FirstLine.AUTO))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            #1 a~a b       | Line 1, '#1 a', was read as a comment
            a b~b #end     | Line 2 was read as 'b' and a comment
            from,to~#a,b   | Line 2, '#a b', was read as an edge
            1: 2 3         | a vertex and the vertices that it moves to
            (1, 2~2, 3     | In line 1, '(1 2', a bracket or a colon was read as part of a name
            a Bob~bob c    | and 'bob' look alike
            1:2,3          | a bracket or a colon
            """)
    void saysHowItReadALineThatCouldBeMeantOtherwise(String text, String note) throws IOException {
        assertThat(read(text, FirstLine.AUTO).note().orElseThrow().in(Locale.ENGLISH))
                .contains(note);
    }

    @Test
    void aLongCommentDoesNotHideADigraph() throws IOException {
        assertThat(edges(read("// licence~".repeat(10_000) + "digraph {a -> b}", FirstLine.AUTO)))
                .isEqualTo("a>b");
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

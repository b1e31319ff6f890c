package quiver.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.app.cli.Console;

class EncodingsTest {
    private static final Charset GBK = Charset.forName("GBK");

    @TempDir
    Path folder;

    private String file(String name, String text, Charset charset) throws IOException {
        return Files.writeString(folder.resolve(name), text, charset).toString();
    }

    @Test
    void aLatinNameSwallowsNoMove() throws IOException {
        String sgf = file("a.sgf", "(;GM[18]SZ[10]PB[José];W[djddgd];B[gagcdf])", ISO_8859_1);
        assertThat(Run.of("amazons", "convert", sgf, "--json").json())
                .containsEntry("tags", Map.of("Black", "José"))
                .containsEntry("moves", List.of("d1-d7/g7", "g10-g8/d5"));
    }

    @ParameterizedTest
    @CsvSource({
        "ISO-8859-1,ISO-8859-1,Müller",
        "ISO-8859-2,ISO-8859-2,Łukasz",
        "GB2312,GBK,甲",
        "Big5,Big5,許",
        "GBK,UTF-8,甲",
        "UTF-8,GBK,张三的队伍"
    })
    void sgfsOwnDeclarationSettlesADoubt(String declared, String actual, String name) throws IOException {
        String sgf = file("a.sgf", "(;GM[18]CA[" + declared + "]PB[" + name + "];B[djddgd])", Charset.forName(actual));
        assertThat(Run.of("amazons", "convert", sgf, "--json").json()).containsEntry("tags", Map.of("White", name));
    }

    @Test
    void chineseNamesMayComeLateInAnEdgeList() throws IOException {
        String edges = "v1 v2\n".repeat(20_000) + "北京 上海\n上海 南京\n南京 天津\n";
        assertThat(Run.of("graph", file("gbk", edges, GBK)).answer())
                .isEqualTo(Run.of("graph", file("utf", edges, UTF_8)).answer());
    }

    @Test
    void aGuessThatMayBeWrongIsNotSilent() throws IOException {
        String edges = file("edges", "甲 b\n", GBK);
        assertThat(Run.of("graph", edges).answer()).contains("The encoding was guessed", "--encoding");
        assertThat(Run.of("graph", edges, "--encoding", "gbk").answer())
                .contains("甲")
                .doesNotContain("guessed");
        assertThat(Run.of("graph", edges, "--encoding", "utf-8").refusal(2)).contains("bytes that are not text");

        String record = file("record", "[White \"甲\"]\nd1-d7/g7", GBK);
        assertThat(Run.of("amazons", "convert", record).err()).contains("guessed", "--input-encoding");
        assertThat(Run.of("amazons", "convert", record, "--input-encoding", "gbk")
                        .answer())
                .contains("甲");
        assertThat(Run.of("amazons", "convert", record, "--encoding", "gbk", "--json")
                        .json())
                .containsEntry("tags", Map.of("White", "甲"));
    }

    /** UTF-16 without a byte-order mark is never detected. FILE holds the text, which is standard input too. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e.txt  | a b               | graph FILE                                  | a       N
            e.dot  | digraph {a -> b}  | solve graph:FILE a                          | first player wins
            n.txt  | 3 4 7             | solve nim -                                 | second player wins
            j.txt  | 8 4               | judge poj-1067                              | 1
            v.txt  | 1+1               | value -                                     | Value        2
            r.txt  | d1-d7/g7          | amazons perft 1 FILE                        | 1214
            a.game | game g(n)~move if n > 0 -> (n - 1) | solve FILE 3 | first player wins
            b.game | game g(n)~move if n > 0 -> (n - 1) | table FILE --to 1 --csv | 1,1,N
            c.game | game g(n)~move if n > 0 -> (n - 1) | guess FILE --to 200 | n % 2
            s.txt  | evaluation=classic | amazons solve --fen Q1q --set settings=FILE | White
            e.txt  | evaluation=classic | amazons estimate --size 4 --probes 1 --set settings=FILE | Black
            p.txt  | evaluation=classic | amazons selfplay FILE.positions --size 4 --games 1 --set settings=FILE | 1 game
            t.txt  | evaluation=classic | amazons tune --size 4 --trials 1 --games 2 --final-games 2 --out FILE.out --set settings=FILE | t.txt.out
            """)
    void everyReaderTakesANamedEncoding(String name, String text, String command, String answer) throws IOException {
        String line = command.replace("FILE", file(name, text.replace('~', '\n'), UTF_16LE));
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        for (String option : List.of("", " --encoding utf-16le")) {
            Main.execute(
                    Console.of(new ByteArrayInputStream(text.getBytes(UTF_16LE)), out, err),
                    (line + option).split(" "));
        }
        assertThat(err.toString(UTF_8)).containsOnlyOnce("--input-encoding");
        assertThat(out.toString(UTF_8)).contains(answer);
    }

    @Test
    void csvHasAByteOrderMarkWhereExcelNeedsOne() throws IOException {
        assertThat(Run.of("graph", file("zh", "起 终\n", UTF_8), "--csv").answer())
                .isEqualTo("\ufeffvertex,outcome,value,winning move\n起,N,1,终\n终,P,0,\n");
        assertThat(Run.of("table", file("a.game", "game g(石子)\nmove if 石子 > 0 -> (石子 - 1)", UTF_8), "--to=0", "--csv")
                        .answer())
                .isEqualTo("\ufeff石子,value,outcome\n0,0,P\n");
        assertThat(Run.of("graph", file("en", "=a \"b;c\"\n", UTF_8), "--csv").answer())
                .isEqualTo("vertex,outcome,value,winning move\n'=a,N,1,\"b;c\"\n\"b;c\",P,0,\n");
    }
}

package quiver.app.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.app.Run;

class ChineseAmazonsTest {
    private static final String ENGLISH_WORD = "[a-z]{4,}";
    /** White walls herself in, and loses a game that she had won. */
    private static final String BLUNDER = "review|--fen|Q4*q2|--moves|a1-b1/c1 g1-h1/g1|--nodes|200|--threads|1";

    private static Run amazons(String arguments) {
        return Run.of(Stream.concat(Stream.of("amazons"), Arrays.stream(arguments.split("\\|")))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            analyse|--size|6|--nodes|50;                           轮到白方。最佳着法：
            analyse|--fen|Q*q1;                                    白方无棋可走，黑方获胜。
            solve|--fen|Q1*q;                                      轮到白方，走 a1-b1/a1 必胜。
            solve|--fen|Q1*q1;                                     黑方必胜：白方无论怎么走都会输。
            solve|--fen|Q1*q b;                                    白方必胜：黑方无棋可走。
            value|--fen|Q2*q1|--thermograph;                       a1 处的白方领地，2 个空格：2
            match|random|random|--games|2|--size|4|--sprt|0,20;    尚无结论
            """)
    void theAnswerHasNoEnglish(String arguments, String expected) {
        assertThat(amazons(arguments + "|--lang|zh").answer().replace("random", ""))
                .contains(expected)
                .doesNotContainPattern(ENGLISH_WORD);
    }

    @Test
    void aReviewIsChineseInItsTableCommentsAndPlot(@TempDir Path folder) {
        Path sgf = folder.resolve("review.sgf");
        Path plot = folder.resolve("review.svg");
        String table =
                amazons(BLUNDER + "|--lang|zh|--sgf|" + sgf + "|--plot|" + plot).answer();
        assertThat(table).contains("浪费 2 格", "已证明").doesNotContainPattern(ENGLISH_WORD);
        var lines = table.lines().toList();
        assertThat(columnAfter(lines.get(0), "白方胜率")).isEqualTo(columnAfter(lines.get(1), "已证明必败"));
        assertThat(sgf).content(UTF_8).contains("先手胜率：");
        assertThat(plot).content(UTF_8).contains("白方胜率");
    }

    /** GBK has two bytes for each character that takes two columns. */
    private static int columnAfter(String line, String cell) {
        assertThat(line).contains(cell);
        return line.substring(0, line.indexOf(cell) + cell.length()).getBytes(Charset.forName("GBK")).length;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                BLUNDER,
                "solve|--fen|Q1*q",
                "value|--fen|Q2*q1",
                "match|random|random|--games|2|--size|4|--sprt|0,20|--seed|1"
            })
    void jsonIsTheSameInBothLanguages(String arguments) {
        assertThat(amazons(arguments + "|--json|--lang|zh").json())
                .isEqualTo(amazons(arguments + "|--json").json());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            你好;       '你好' 不是着法
            d1-k7/g7;   'k7' 不是格子
            b1-b7/g7;   b7 在 6x6 的棋盘之外
            933336;     第 9 行在棋盘之外
            b6-b5/b4;   轮到白方，但 b6 是黑方棋子
            b1-b1/b2;   棋子必须离开 b1
            b1-b3/c5;   b3 到 c5 不在一条线上
            b1-b3/b6;   箭被 b6 上的黑方棋子挡住了
            """, quoteCharacter = '"')
    void aBadMoveIsExplained(String move, String expected) {
        assertThat(amazons("analyse|--size|6|--lang|zh|--moves|" + move).refusal(2))
                .contains("第 1 步：", expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "perft|1|--fen|Q3/q2",
                "perft|1|--size|3",
                "perft|-1",
                "solve",
                "value",
                "analyse|--set|width=99",
                "analyse|--set|x",
                "convert|--game|2",
                "convert|--size|6|--to|am",
                "match|x|y",
                "match|uci:|mcts",
                "match|mcts|mcts|--sprt|2,1",
                "train|x",
                "tune|--trials|0"
            })
    void aRefusalHasNoEnglish(String arguments) {
        Run run = amazons(arguments + "|--lang|zh");
        assertThat(run.status()).isIn(2, 3);
        assertThat(run.err())
                .containsPattern("\\p{IsHan}")
                .doesNotContainPattern("\\b(is|has|not|the|of|are|needs|runs)\\b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            d1-d7/g7 d10-d5/d4          | 标准输入，第 1 局，第 1 行：第 2 步 'd10-d5/d4'：d10-d5/d4 不合规则：棋子被 d7 上的白方棋子挡住了
            2 0 2 5 5 5~5 0 5 1 5 2     | 它不合规则：轮到白方，但 (5, 0) 是黑方棋子
            (;GM[18];B[djddgd]          | 此处应为右括号，但文件已经结束
            """)
    void aBadRecordIsExplained(String record, String expected) {
        assertThat(Run.withInput(record.replace('~', '\n'), "amazons", "convert", "-", "--lang", "zh")
                        .refusal(2))
                .contains(expected);
    }

    @Test
    void playExplainsAnIllegalMove() {
        assertThat(Run.withInput("d1-d10/d9\n", "play", "amazons", "--lang", "zh")
                        .answer())
                .contains("棋子被 d10 上的黑方棋子挡住了");
    }
}

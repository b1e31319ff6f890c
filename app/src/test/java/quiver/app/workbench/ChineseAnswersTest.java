package quiver.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.app.Run;

class ChineseAnswersTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            table kayles --to 9;                   必败局面（1 个）：0
            period kayles;                         从堆大小 71 起，周期为 12
            graph nim 1 2;                         先手必败
            guess bash:3;                          从 n = 0 起，周期为 4
            value {2|0} --compare 1 --thermograph; 不可比较
            check nim --against true;              程序有误：输出的答案太少
            """)
    void theAnswerHasNoEnglishSentence(String command, String expected) {
        assertThat(Run.of((command + " --lang zh").split(" ")).out())
                .contains(expected)
                .doesNotContainPattern("[a-z]{3,} [a-z]{3,}");
    }
}

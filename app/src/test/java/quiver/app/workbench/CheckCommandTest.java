package quiver.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.app.Run;
import quiver.workbench.internal.judge.JudgeFormat;
import quiver.workbench.internal.judge.JudgeFormats;
import tools.jackson.jr.ob.JSON;

@DisabledOnOs(OS.WINDOWS)
class CheckCommandTest {
    private static final String ANSWER = "if [ $((n % 4)) = 0 ]; then echo Second; else echo First; fi";

    @Test
    void agreesWithARightProgram() {
        assertThat(Run.of("check", "bash:3", "--against", eachLine(":"), "--json")
                        .json())
                .containsEntry("agrees", true)
                .containsEntry("counterexample", null)
                .containsEntry("largest", "1000000000000000000");
    }

    @Test
    void shrinksALargeDisagreementOfARuleFile(@TempDir Path folder) throws IOException {
        Path rules = Files.writeString(folder.resolve("take.game"), "game take(n)\nmove k in 1..min(n, 3) -> (n - k)");
        assertThat(counterexample(rules.toString(), eachLine("[ $n -lt 5000000000 ] || n=1")))
                .containsEntry("input", "5000000000")
                .containsEntry("expected", "Second")
                .containsEntry("actual", "First");
    }

    @Test
    void findsTheRoundingErrorInWythoffsGame() {
        String doubles =
                "awk '{ a = $1 < $2 ? $1 : $2; d = $1 + $2 - 2 * a; print int(d * (1 + sqrt(5)) / 2) == a ? 0 : 1 }'";
        assertThat(counterexample("poj-1067", doubles).get("input")).contains("165580140", "267914295");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            [ $n != 77 ] || exit 9                @ crash          @ 77
            [ $n != 0 ] || sleep 60               @ timeout        @ 0
            [ $n != 5 ] || yes                    @ endless output @ 5
            [ $n != 6 ] || continue               @ missing output @ 6
            [ $n != 0 ] || echo Second            @ extra output   @ 0
            """)
    void tellsWhatWentWrongAndWhere(String fault, String problem, String input) {
        Map<String, String> found =
                counterexample("bash:3", eachLine(fault), "--time", problem.equals("timeout") ? "300ms" : "1m");
        assertThat(found).containsEntry("input", input).containsEntry("problem", problem);
    }

    @Test
    void keepsTheCasesThatAFaultNeeds() {
        assertThat(counterexample("bash:3", eachLine("[ $n = 3 ] && stale=1; [ \"$stale$n\" = 18 ] && n=1"))
                        .get("input"))
                .isEqualTo("3\n8");
    }

    @Test
    void writesValidCasesForEveryJudgeFormat() {
        for (JudgeFormat format : JudgeFormats.all()) {
            Map<String, String> found = counterexample(format.name(), "echo nonsense");
            assertThat(Run.withInput(found.get("input"), "judge", format.name()).answer())
                    .isEqualToIgnoringNewLines(found.get("expected"));
            assertThat(found.get("reason")).startsWith("This is ");
        }
    }

    @Test
    void completionOffersEveryJudgeFormat() {
        assertThat(Run.of("completion").answer()).contains(JudgeFormats.names());
    }

    @Test
    void refusesACommandThatDoesNotExist() {
        assertThat(Run.of("check", "nim", "--against", "./no-such-program").refusal(2))
                .contains("cannot run");
    }

    private static String eachLine(String fault) {
        return "while read n; do " + fault + "; " + ANSWER + "; done";
    }

    @SuppressWarnings("unchecked")
    private static Map<String, String> counterexample(String game, String command, String... options) {
        Run run = Run.of(Stream.concat(Stream.of("check", game, "--json", "--against", command), Stream.of(options))
                .toArray(String[]::new));
        assertThat(run.refusal(1)).isEmpty();
        return (Map<String, String>) JSON.std.mapFrom(run.out()).get("counterexample");
    }
}

package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.internal.notation.Botzone;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.player.Player;
import quiver.amazons.internal.player.Players;
import quiver.app.Run;

/** What other programs are sent in a match, and how long they may take. Each is a script that soon gives up. */
class SeatsTest {
    @TempDir
    Path folder;

    private String seat(String protocol, String script) throws IOException {
        return protocol + ":sh " + Files.writeString(Files.createTempFile(folder, "bot", ".sh"), script);
    }

    private String uci(String onGo) throws IOException {
        return seat(
                "uci",
                "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) " + onGo
                        + ";; esac; done");
    }

    private static Map<String, Object> oneGame(String a, String b, String... options) {
        List<String> words = new ArrayList<>(List.of("amazons", "match", a, b));
        words.addAll(List.of("--games", "1", "--random-moves", "0", "--json"));
        words.addAll(List.of(options));
        return Run.of(words.toArray(String[]::new)).json();
    }

    private static String faultOf(Map<String, Object> match) {
        assertThat(match.get("faults")).asInstanceOf(LIST).singleElement(MAP).containsKey("fault");
        return (String) ((Map<?, ?>) ((List<?>) match.get("faults")).get(0)).get("fault");
    }

    @ParameterizedTest
    @CsvSource({
        "1q2q1/q4q/6/6/Q4Q/1Q2Q1 w, 4, 1q2q1****/q4q****/6****/6****/Q4Q****/1Q2Q1**** w",
        "q9/Q9 w, 8, q9/Q9 w",
        "q2/Q1* w, 8, q2*******/Q1******** w"
    })
    void aUciProgramGetsASmallBoardInTheCornerOfAFullOne(String fen, int ranksAbove, String rest) throws IOException {
        assertThat(faultOf(oneGame(uci("exit"), "random", "--fen", fen, "--nodes", "1")))
                .contains("position fen " + "**********/".repeat(ranksAbove) + rest + " - - 0 1");
    }

    @Test
    void aUciProgramIsToldBothClocks() throws IOException {
        String white = uci("sleep 0.1; echo bestmove d1d7,d7g7");
        // White has gained a minute, less the time that it took.
        assertThat(faultOf(oneGame(white, uci("exit"), "--clock", "100s+60s")))
                .containsPattern("go wtime 1[1-5]\\d{4} btime 100000 winc 60000 binc 60000");
    }

    @Test
    void aBotzoneBotHasDoubleTimeOnlyForItsFirstTurn() throws IOException {
        String bot = seat("botzone", """
                case $(head -n 1) in
                  1) sleep 2.5; echo 2 0 2 1 2 0;;
                  2) sleep 2.5; echo 2 1 1 1 2 1;;
                esac""");
        String quick = seat("botzone", "[ $(head -n 1) = 1 ] && echo 2 7 2 6 2 7");
        assertThat(oneGame(bot, quick, "--time", "2s").get("late"))
                .asInstanceOf(LIST)
                .singleElement()
                .asString()
                .contains("A as White", "on move 3");
    }

    @Test
    void anSauProgramMayTakeItsUsualTimeAndEndLinesWithNul() throws IOException {
        String bot = seat("sau", """
                read -r line; printf 'ready\\n\\0name Slow\\n\\0'
                read -r line; sleep 8.2; printf 'move DJDDGD\\n\\0'
                read -r line; exit 9""");
        assertThat(faultOf(oneGame(bot, "random"))).contains("status 9", "new black\\nmove ");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource(
            delimiter = '#',
            value = {
                "200ms#sleep 20#passed its limit of 400ms",
                "python,20MB#x=$(head -c 30000000 /dev/zero | tr -c a b); sleep 20#past its limit of 20 MB",
                "java#exit 3#status 3"
            })
    void aFaultUnderLimitsLosesTheGame(String limits, String script, String fault) throws IOException {
        var match = oneGame(seat("botzone@" + limits, script), "random");
        assertThat(faultOf(match)).contains(fault);
        assertThat(match).containsEntry("losses", 1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBotUnderLimitsIsFrozenBetweenItsTurns() throws IOException {
        Path pid = folder.resolve("pid");
        String bot = seat(
                "botzone-keep@python",
                "echo $$ >" + pid + "; echo 2 0 2 1 2 0; echo '" + Botzone.KEEP_RUNNING + "'; cat >/dev/null");
        String observer = seat("botzone", "grep State /proc/$(cat " + pid + ")/status");
        assertThat(faultOf(oneGame(bot, observer))).contains("stopped");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"mcts@cpp|built in", "botzone@cobol:x|'cobol'", "botzone@2gb:x|'2gb'"})
    void refusesUnknownLimits(String seat, String message) {
        assertThat(Run.amazons("match random", seat).refusal(2)).contains(message);
    }

    @Test
    void anSauProgramIsLateAfterTenSecondsUnlessATimeWasGiven() {
        Duration second = Duration.ofSeconds(1);
        try (Player program = Players.of("sau:true")) {
            assertThat(program.allowance(Pace.assumedPerMove(second)).moveMillis())
                    .isEqualTo(10_000);
            assertThat(program.allowance(Pace.perMove(second)).moveMillis()).isEqualTo(1000);
        }
    }
}

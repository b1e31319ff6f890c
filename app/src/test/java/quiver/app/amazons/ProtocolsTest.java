package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.app.Main;
import quiver.app.Run;

class ProtocolsTest {
    private static final String KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
    private static final String HISTORY = "2\n-1 -1 -1 -1 -1 -1\n2 0 2 5 5 5\n7 5 5 3 5 1\n";

    @TempDir
    Path folder;

    private static Run engine(String protocol, String input) {
        return Run.withInput(input, "amazons", "engine", "--protocol", protocol, "--time", "5ms", "--threads", "1");
    }

    private static int legalMovesIn(String record) {
        return ((List<?>) Run.withInput(record, "amazons", "convert", "-", "--json")
                        .json()
                        .get("moves"))
                .size();
    }

    @Test
    void aBotzoneTurnWithClosedInputIsOneLegalMove() {
        String answer = engine("botzone", HISTORY + "some data\n").answer();
        assertThat(answer).hasLineCount(1);
        assertThat(legalMovesIn(HISTORY + answer)).isEqualTo(3);
        assertThat(engine(
                                "botzone",
                                "{\"requests\":[{\"x0\":2,\"y0\":0,\"x1\":2,\"y1\":5,\"x2\":5,\"y2\":5}],\"responses\":[]}")
                        .json()
                        .get("response"))
                .asInstanceOf(MAP)
                .containsOnlyKeys("x0", "y0", "x1", "y1", "x2", "y2");
        assertThat(Run.withInput(
                                HISTORY,
                                "amazons",
                                "engine",
                                "--protocol",
                                "botzone",
                                "--time",
                                "5ms",
                                "--keep-running")
                        .answer())
                .endsWith(KEEP_RUNNING + "\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2~-1 -1 -1 -1 -1 -1|ends before",
                "1~2 0 2 7 5 5|is illegal: the amazon is blocked at (2, 7)",
                "1~2 0|line 2",
                "{\"requests\":[]}|one more",
                "''|empty"
            })
    void badBotzoneInputIsExplained(String input, String message) {
        assertThat(engine("botzone", input.replace('~', '\n')).refusal(2)).contains(message);
    }

    @Test
    void sauTriesAnotherMoveAfterAnErrorAndNeverSaysMoveInAComplaint() {
        Run run = engine("sau", "new white\nmove DJDDGD\nerror\nmove nonsense\nend\nnew black\nquit\n");
        List<String> moves = run.out().lines().toList();
        assertThat(moves).hasSize(3).doesNotHaveDuplicates();
        assertThat(legalMovesIn("DJDDGD\n" + moves.get(1))).isEqualTo(2);
        assertThat(legalMovesIn(moves.get(2))).isEqualTo(1);
        assertThat(run.err()).contains("nonsense").doesNotContain("move ", "name ");
    }

    @Test
    void sauTakesANulAfterEachLine() {
        List<String> moves = engine("sau", "new white\n\0move DJDDGD\n\0end\n\0new black\n\0quit\n\0new black\n")
                .answer()
                .lines()
                .toList();
        assertThat(moves).hasSize(2);
        assertThat(legalMovesIn("DJDDGD\n" + moves.get(0))).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"uci,uci", "sau,sau", "botzone-keep,botzone", "botzone-json-keep,botzone"})
    void aMatchSeatsQuiverItselfOverEachProtocol(String seat, String protocol) {
        String command = "'" + Path.of(System.getProperty("java.home"), "bin", "java") + "' -cp '"
                + System.getProperty("java.class.path") + "' " + Main.class.getName()
                + " amazons engine --threads 1 --time 10ms --protocol " + protocol;
        var json = Run.of(
                        "amazons",
                        "match",
                        seat + ":" + command,
                        "random",
                        "--games",
                        "2",
                        "--threads",
                        "1",
                        "--time",
                        "10ms",
                        "--json")
                .json();
        assertThat(json).containsEntry("faults", List.of()).containsEntry("wins", 2);
    }

    @Test
    void aBotThatRestartsGetsItsHistoryAndDataAndItsFaultShowsThem() throws IOException {
        Path bot = Files.writeString(
                folder.resolve("bot.sh"),
                "[ \"$(head -n 1)\" = 1 ] || { echo 'out of ideas' >&2; exit 9; }\nprintf '2 0 2 1 2 0\\ndebug\\nnotes\\n'");
        Path games = folder.resolve("games.sgf");
        var json = Run.of(
                        "amazons",
                        "match",
                        "botzone:sh " + bot,
                        "random",
                        "--games",
                        "1",
                        "--random-moves",
                        "0",
                        "--out",
                        games.toString(),
                        "--json")
                .json();
        assertThat(json.get("faults"))
                .asInstanceOf(LIST)
                .singleElement(MAP)
                .extractingByKey("fault")
                .asString()
                .contains("status 9", "out of ideas", "2\\n-1 -1 -1 -1 -1 -1\\n2 0 2 1 2 0\\n")
                .endsWith("\\nnotes");
        assertThat(Run.of("amazons", "convert", games.toString()).answer()).contains("1. c1-c2/c1", "Unfinished");
    }

    @ParameterizedTest
    @ValueSource(strings = {"uci", "sau", "botzone"})
    void damagedInputNeverCrashesAnEngine(String protocol) {
        List<String> seeds = switch (protocol) {
            case "uci" ->
                List.of(
                        "setoption name MultiPV value 2\nposition fen Q3/1*2/3q w - - 0 1 moves a3b3,b3a3\ngo nodes 2 movetime 1\nstop\nucinewgame\ngo perft 1\n");
            case "sau" -> List.of("new white\nmove DJDDGD\nerror\nend\nquit\n");
            default ->
                List.of(
                        HISTORY + "0 5 1 5 0 5\n",
                        "{\"requests\":[{\"x0\":2,\"y0\":0,\"x1\":2,\"y1\":5,\"x2\":5,\"y2\":5}],\"responses\":[]}\n{\"x0\":0}");
        };
        int rounds = Integer.getInteger("fuzz", 10_000) / 250;
        SplittableRandom random = new SplittableRandom(rounds);
        for (int round = 0; round < rounds; round++) {
            String seed = seeds.get(random.nextInt(seeds.size()));
            int at = random.nextInt(seed.length());
            int from = random.nextInt(seed.length() - 3);
            String input = new StringBuilder(seed)
                    .replace(at, at + random.nextInt(4), seed.substring(from, from + random.nextInt(4)))
                    .toString();
            assertThat(engine(protocol, input).status()).as(input).isIn(0, 2);
        }
    }
}

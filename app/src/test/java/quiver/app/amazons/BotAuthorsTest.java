package quiver.app.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;
import static quiver.app.Run.amazons;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.Move;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Square;
import quiver.app.Run;

/** The commands that check a bot, and those for its operator. */
class BotAuthorsTest {
    @TempDir
    Path folder;

    @Test
    void eachMoveOfADividedPerftHasThePerftOfItsPosition() {
        var report = amazons("perft 3 --size 4 --divide --json").json();
        assertThat(report)
                .containsEntry("nodes", amazons("perft 3 --size 4").answer().strip());
        Position start = Position.start(4, 4);
        assertThat(report.get("moves")).asInstanceOf(LIST).hasSize(88).allSatisfy(entry -> {
            Position after = start.play(start.parseMove((String) ((Map<?, ?>) entry).get("move")));
            int plain = after.legalMoves().stream()
                    .mapToInt(move -> after.play(move).legalMoves().size())
                    .sum();
            assertThat(((Map<?, ?>) entry).get("nodes")).isEqualTo(Integer.toString(plain));
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "plain|10|2176|d1-d7/g7",
                "digits|10|2176|933336",
                "uci|10|2176|d1d7,d7g7",
                "sau|10|2176|DJDDGD",
                "botzone|8|1232|2 0 2 5 5 5"
            })
    void listsTheLegalMoves(String notation, int size, int count, String example) {
        assertThat(amazons("moves --notation", notation, "--size", size)
                        .answer()
                        .lines()
                        .toList())
                .hasSize(count)
                .doesNotHaveDuplicates()
                .isSorted()
                .contains(example);
    }

    @Test
    void aSuiteShowsTheMovesThatThrewAWinAway() {
        Path suite = folder.resolve("suite.txt");
        amazons("suite --make 3 --size 5 --out", suite).answer();
        var report = amazons("suite random --json --positions", suite).json();
        assertThat(report.get("misses"))
                .asInstanceOf(LIST)
                .isNotEmpty()
                .hasSize(3 - (Integer) report.get("kept"))
                .allSatisfy(entry -> {
                    Map<?, ?> miss = (Map<?, ?>) entry;
                    assertThat(winnerAfter(miss.get("fen"), miss.get("played")))
                            .isNotEqualTo(winnerAfter(miss.get("fen"), miss.get("winning")));
                    assertThat(winnerAfter(miss.get("fen"), miss.get("winning")))
                            .startsWith(miss.get("fen").toString().endsWith("w") ? "w" : "b");
                });
        assertThat(amazons("suite mcts --nodes 200000 --positions", suite).answer())
                .contains("kept the win in 3 of 3");
        assertThat(amazons("suite random --size 4").refusal(2)).contains("--make");
    }

    private static String winnerAfter(Object fen, Object move) {
        return (String)
                amazons("solve --json --fen", fen, "--moves", move).json().get("winner");
    }

    @Test
    void aSuiteRefusesALostPosition() throws IOException {
        Path suite = Files.writeString(
                folder.resolve("lost.txt"), Position.start(4, 4).fen());
        assertThat(amazons("suite random --positions", suite).refusal(2)).contains("position 1");
    }

    @Test
    void aBotzoneBotGetsTheBundledPositionsOfItsBoard() {
        var report = amazons("suite botzone:true --json").json();
        assertThat(report).containsEntry("kept", 0);
        assertThat(report.get("misses"))
                .asInstanceOf(LIST)
                .hasSize(40)
                .first(MAP)
                .containsEntry("outcome", "fault");
    }

    @Test
    void exportedMovesAreLegalOnTheirBoards() throws IOException {
        Path positions = folder.resolve("a.positions");
        Path arrays = folder.resolve("a.npz");
        int rows = (Integer) amazons("selfplay --games 2 --nodes 20 --json", positions)
                .json()
                .get("positions");
        assertThat(amazons("export --json --out", arrays, positions).json()).containsEntry("positions", rows);
        ByteBuffer boards = array(arrays, "board", "(" + rows + ", 4, 10, 10)", rows * 400);
        ByteBuffer moves = array(arrays, "moves", "(" + rows + ", 32, 3)", rows * 96);
        ByteBuffer visits = array(arrays, "visits", "'<i4'", rows * 128);
        ByteBuffer values = array(arrays, "value", "'<f4'", rows * 4);
        int searched = 0;
        for (int row = 0; row < rows; row++) {
            assertThat(values.getFloat(4 * row)).isBetween(0f, 1f);
            for (int at = 32 * row; at < 32 * row + 32 && visits.getInt(4 * at) > 0; at++, searched++) {
                Move move = new Move(
                        square(moves.get(3 * at)), square(moves.get(3 * at + 1)), square(moves.get(3 * at + 2)));
                assertThat(position(boards, 400 * row).whyIllegal(move)).isEmpty();
            }
        }
        assertThat(searched).isGreaterThan(20);
        assertThat(amazons("export --out", positions, positions).refusal(2)).contains(".npz");
    }

    private static Square square(int index) {
        return new Square(index % 10, index / 10);
    }

    private static Position position(ByteBuffer boards, int at) {
        Position position = Position.empty(10, 10);
        for (int i = 0; i < 100; i++) {
            Piece unoccupied = boards.get(at + 200 + i) == 1 ? Piece.NONE : Piece.ARROW;
            Piece notMovers = boards.get(at + 100 + i) == 1 ? Piece.BLACK_AMAZON : unoccupied;
            position = position.with(square(i), boards.get(at + i) == 1 ? Piece.WHITE_AMAZON : notMovers);
        }
        return position;
    }

    private static ByteBuffer array(Path file, String name, String inHeader, int bytes) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            byte[] all = zip.getInputStream(zip.getEntry(name + ".npy")).readAllBytes();
            int start = 10 + ByteBuffer.wrap(all).order(ByteOrder.LITTLE_ENDIAN).getShort(8);
            assertThat(new String(all, 1, start - 1, UTF_8))
                    .startsWith("NUMPY")
                    .contains(inHeader)
                    .endsWith("\n");
            assertThat(all).hasSize(start + bytes);
            return ByteBuffer.wrap(all).position(start).slice().order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    @Test
    void theOperatorSeesAndSetsTheEnginesClock() {
        String output = Run.withInput(
                        "clock 1:00:30\nb1-b2/b1\nclock soon\nclock 45s\nquit\n",
                        "play amazons --size 6 --clock 15m+60s --time 20ms --ponder".split(" "))
                .answer();
        assertThat(output)
                .containsPattern("(?s)has 15:00 left.*has 60:30 left.*has 61:[0-2]\\d left.*'soon'.*has 0:45 left");
    }

    @Test
    void theEngineFinishesAGameWithItsClockRunOut() {
        assertThat(Run.of("play amazons --size 5 --side none --clock 1ms".split(" "))
                        .answer())
                .contains("has 0:00 left", "cannot move");
    }
}

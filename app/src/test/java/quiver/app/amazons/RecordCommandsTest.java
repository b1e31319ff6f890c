package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.app.Run;

class RecordCommandsTest {
    /** In GBK, the second bytes of these two characters are those of [ and ]. */
    private static final String TEAM = "乕乚";

    private static final String RECORD = "#[AM][" + TEAM + "][乙队][先后手胜][2026.08.01 北京][赛];\r\n1 d1d7(g7) j7h5(h9)\r\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "GB18030"})
    void readsAnyEncodingAndWritesGbk(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("in.txt"), RECORD, Charset.forName(encoding));
        Run.of(
                        "amazons",
                        "convert",
                        file.toString(),
                        "--to",
                        "ccgc",
                        "--encoding",
                        "gbk",
                        "--out",
                        folder.resolve("out.txt").toString())
                .answer();
        assertThat(folder.resolve("out.txt")).hasBinaryContent(RECORD.getBytes(Charset.forName("GBK")));
    }

    @Test
    void anyCommandCanPickAGameAndAMove() {
        String games = RECORD + RECORD.replace("d1d7(g7)", "d1d2(d1)");
        assertThat(Run.withInput(games, "amazons", "perft", "1", "-", "--game", "2", "--at", "1")
                        .answer())
                .isEqualTo(
                        Run.of("amazons", "perft", "1", "--moves", "d1-d2/d1").answer());
        assertThat(Run.withInput(games, "amazons", "analyse", "-", "--game", "3")
                        .refusal(2))
                .contains("holds 2 games");
        assertThat(Run.withInput(games, "amazons", "solve", "-", "--at", "3").refusal(2))
                .contains("--at runs from 0 to 2");
    }

    @Test
    void aFailedConversionLeavesTheOldFile() throws IOException {
        Path output = Files.writeString(folder.resolve("out.sgf"), "old");
        Run.withInput(RECORD + RECORD.replace("d1d7", "d1e7"), "amazons", "convert", "-", "--out", output.toString())
                .refusal(2);
        assertThat(output).hasContent("old");
    }

    @Test
    void reviewFindsTheLosingMoveAndTheWastedSquares() {
        Path sgf = folder.resolve("reviewed.sgf");
        String game = "[FEN \"Q4*q2 w\"]\n1. a1-b1/c1 g1-h1/g1 2. b1-a1/b1 h1-i1/h1";
        var json = Run.withInput(
                        game,
                        "amazons",
                        "review",
                        "-",
                        "--nodes",
                        "50",
                        "--sgf",
                        sgf.toString(),
                        "--plot",
                        folder.resolve("p.svg").toString(),
                        "--json")
                .json();
        assertThat(json).containsEntry("turningPoint", 1).containsEntry("wasted", Map.of("white", 2, "black", 0));
        assertThat(json.get("moves"))
                .asInstanceOf(LIST)
                .hasSize(4)
                .first(MAP)
                .containsEntry("loss", 1.0)
                .containsEntry("proved", true);
        assertThat(Run.of("amazons", "convert", sgf.toString(), "--json").json().get("comments"))
                .asInstanceOf(LIST)
                .first()
                .asString()
                .contains("turning point", "wastes 2 squares");
        assertThat(folder.resolve("p.svg")).content().contains("turning point: 1.");
    }

    @Test
    void theTurningPointIsNeverAMoveOfTheWinners() {
        String game = "[FEN \"Q4*q2 w\"]\n1. a1-b1/c1 g1-i1/h1 2. b1-a1/b1";
        assertThat(Run.withInput(game, "amazons", "review", "-", "--nodes", "50", "--json")
                        .json())
                .containsEntry("turningPoint", 2);
    }

    @Test
    void playSavesLoadsAndResumes() {
        Path file = folder.resolve("my game.sgf");
        Run.withInput("c1-c6/f6\nh6-f4/f2\nsave " + file + "\n", "play", "amazons", "--size", "8", "--side", "both")
                .answer();
        assertThat(Run.of("amazons", "convert", file.toString(), "--json").json())
                .containsEntry("moves", List.of("c1-c6/f6", "h6-f4/f2"));
        assertThat(Run.withInput("resume\nhistory\n", "play", "amazons", "--side", "both")
                        .answer())
                .contains("interrupted after move 2", "2. Black: h6-f4/f2");
        assertThat(Run.withInput("load nowhere\nload " + file + "\nundo\nfen\n", "play", "amazons", "--side", "both")
                        .answer())
                .contains("no such file", "2q2q2/8/q1Q2*1q/8/8/Q6Q/8/5Q2 b");
    }
}

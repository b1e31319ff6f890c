package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.amazons.Position;
import quiver.app.Run;

class EngineCommandTest {
    private static String uci(String... lines) {
        return Run.withInput(String.join("\n", lines), "amazons", "engine").answer();
    }

    private static List<String> bestMoves(String output) {
        return output.lines()
                .filter(line -> line.startsWith("bestmove"))
                .map(line -> line.split(" ")[1])
                .toList();
    }

    @Test
    void shakesHands() {
        assertThat(uci(
                        "uci",
                        "setoption name UCI_Variant value amazons",
                        "setoption name Threads value 1",
                        "isready",
                        "quit"))
                .contains("option name Threads")
                .endsWith("uciok\nreadyok\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "go movetime 30",
                "go nodes 20",
                "go wtime 300 btime 300 winc 0 binc 0",
                "go wtime -5 btime -5",
                "go infinite\nstop",
                "go infinite",
                "go ponder movetime 10\nponderhit"
            })
    void answersEachKindOfGoWithOneLegalMove(String go) {
        Position start = Position.start(8, 8);
        Position position = start.play(start.parseMove("c1-c6/f6"));
        assertThat(bestMoves(uci("position fen " + start.fen() + " - - 0 1 moves c1c6,c6f6", go)))
                .singleElement()
                .satisfies(move -> assertThat(position.legalMoves()).contains(position.parseMove(move)));
    }

    @Test
    void countsMoves() {
        assertThat(uci("position startpos", "go perft 2", "quit")).isEqualTo("Nodes searched: 4307152\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "position startpos moves d1d7,d7g7 d10d5,d5d4|move 2: d10-d5/d4 is illegal: the amazon is blocked at d7",
                "position fen Q3/q w|bad FEN",
                "position|write position"
            })
    void reportsABadPositionAndPlaysNoMoveFromTheOldOne(String line, String message) {
        String output = uci(line, "go nodes 5", "position startpos", "go nodes 5");
        assertThat(output).startsWith("info string error").contains(message);
        assertThat(bestMoves(output)).hasSize(2).first().isEqualTo("(none)");
        assertThat(bestMoves(output)).last().asString().contains(",");
    }

    @Test
    void hasNoMoveWhenStuck() {
        assertThat(uci("position fen Qq1 w", "go movetime 10"))
                .isEqualTo("info depth 0 score mate 0\nbestmove (none)\n");
        assertThat(uci("position fen Q1q w moves a1b1,b1a1", "go infinite", "stop"))
                .isEqualTo("info depth 0 score mate 0\nbestmove (none)\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "go joho nodes 7",
                "go nodes 7 mate 3",
                "go movetime nodes 7",
                "go nodes 7 wtime 9223372036854775807",
                "joho go nodes 7"
            })
    void skipsWhatItDoesNotKnowAndObeysTheRest(String go) {
        String oneThread = "setoption name Threads value 1";
        String output = uci(oneThread, go);
        assertThat(output).contains(" nodes 7 ");
        assertThat(bestMoves(output)).hasSize(1).isEqualTo(bestMoves(uci(oneThread, "go nodes 7")));
    }

    @Test
    void showsWinsDrawsAndLossesOnlyWhenAsked() {
        String position = "position fen Q1*q w";
        assertThat(uci(position, "go nodes 5")).contains(" score cp ").doesNotContain("wdl");
        assertThat(uci("uci", "setoption name UCI_ShowWDL value true", position, "go nodes 5"))
                .contains("option name UCI_ShowWDL type check default false", " wdl 1000 0 0 ");
    }
}

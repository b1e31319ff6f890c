package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.app.Run;

class AmazonsCommandsTest {
    @Test
    void perftPrintsItsCountAsAString() {
        assertThat(Run.of("amazons", "perft", "1", "--size", "8", "--moves", "c1-c6/f6", "--json")
                        .json())
                .containsEntry("nodes", "698");
    }

    @Test
    void analyseGivesLinesAndTerritory() {
        var json = Run.of("amazons", "analyse", "--nodes", "200", "--lines", "4", "--json")
                .json();
        assertThat(json).containsEntry("proved", false);
        assertThat((Double) json.get("winChance")).isBetween(0.2, 0.8);
        assertThat(json.get("lines")).asInstanceOf(LIST).hasSize(4).first(MAP).containsEntry("move", json.get("best"));
        assertThat(Run.of("amazons", "analyse", "--nodes", "20").answer()).contains("estimated", "Reached first");
    }

    @Test
    void analyseKnowsAFinishedGame() {
        assertThat(Run.of("amazons", "analyse", "--fen", "Qq1 w", "--json").json())
                .containsEntry("best", null)
                .containsEntry("winChance", 0.0)
                .containsEntry("proved", true);
    }

    @Test
    void analyseProvesAnEndgameWithItsMargin() {
        assertThat(Run.of("amazons", "analyse", "--fen", "Q4*q1", "--json").json())
                .containsEntry("proved", true)
                .containsEntry("margin", 3)
                .containsEntry("winChance", 1.0);
    }

    @Test
    void solveNamesAMoveOnlyForTheWinner() {
        assertThat(Run.of("amazons", "solve", "--size", "4", "--json").json())
                .containsEntry("winner", "black")
                .containsEntry("best", null);
        String best = (String)
                Run.of("amazons", "solve", "--size", "5x4", "--json").json().get("best");
        assertThat(Run.of("amazons", "solve", "--size", "5x4", "--moves", best).answer())
                .startsWith("White wins");
        assertThat(Run.of("amazons", "solve", "--size", "6", "--time", "50ms").refusal(3))
                .contains("time limit");
    }

    @Test
    void valueGivesEachRoomAndTheirSum() {
        String fen = "Q2q*1*/*****Q*/******1";
        var json = Run.of("amazons", "value", "--fen", fen, "--json").json();
        assertThat(json).containsEntry("value", "{2|0}").containsEntry("mean", "1");
        assertThat(json.get("rooms")).asInstanceOf(LIST).hasSize(2);
        assertThat(Run.of("amazons", "value", "--fen", fen).answer()).contains("2 empty, defective: 1", "2 empty: +-1");
    }

    @Test
    void playExplainsAnIllegalMoveAndUndoesWholeRounds() {
        String output = Run.withInput(
                        "d1-d10/d9\n933336\nundo\nhistory\nredo\nhint\nhistory\nquit\n",
                        "play",
                        "amazons",
                        "--level",
                        "1",
                        "--time",
                        "20ms")
                .answer();
        assertThat(output)
                .contains("blocked at d10 by a black amazon", "White plays: d1-d7/g7", "Black (Quiver) plays", "Hint: ")
                .containsOnlyOnce("1. White: d1-d7/g7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "2", "3", "4", "5"})
    void everyLevelPlaysAGameToItsEnd(String level) {
        assertThat(Run.of("play", "amazons", "--size", "6", "--side", "none", "--time", "5ms", "--level", level)
                        .answer())
                .contains("cannot move");
    }

    @Test
    void benchHasTheKeysThatScriptsRead() {
        var json = Run.of("amazons", "bench", "--time", "20ms", "--threads", "2", "--json")
                .json();
        assertThat(json).containsKeys("signature", "kernel");
        assertThat(json.get("evaluationsPerSecond")).asInstanceOf(MAP).containsOnlyKeys("classic", "learned");
        assertThat(json.get("simulationsPerSecond")).asInstanceOf(MAP).containsOnlyKeys("1", "2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "analyse --size 11|10x10",
                "analyse --time soon|--time: 'soon' is not a time",
                "analyse --moves d1-d10/a1|move 1",
                "analyse --set exploraton=1|did you mean exploration?",
                "analyse --threads 0|threads",
                "perft -1|0 or more",
                "match mcts gredy|did you mean greedy?"
            })
    void refusesBadInput(String words, String message) {
        assertThat(Run.of(("amazons " + words).split(" ")).refusal(2)).contains(message);
    }
}

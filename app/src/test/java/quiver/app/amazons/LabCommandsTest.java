package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;
import static quiver.app.Run.amazons;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.amazons.Position;
import quiver.amazons.internal.player.Pace;
import quiver.lab.internal.job.LocalRunner;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.match.Standings;
import quiver.support.Budget;

class LabCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"greedy,20", "flat,2000", "alphabeta,20", "classic,20", "learned,20"})
    void everyMethodBeatsRandomPlay(String player, int nodes) {
        var json = amazons("match " + player + " random --size 6 --games 20 --json --nodes " + nodes)
                .json();
        assertThat((Integer) json.get("wins")).isGreaterThanOrEqualTo(16);
    }

    @Test
    void aMatchReportsItsGamesAndNotItsPlayersSearches() {
        Pace pace = Pace.ofNodes(100);
        Match match = new Match("mcts", "classic", pace, pace, Openings.random(Position.start(6, 6), 2, 1));
        List<String> heard = new CopyOnWriteArrayList<>();
        Budget budget = Budget.standard().withProgress((activity, done, total) -> heard.add(done + " of " + total));
        Standings.play(match, 2, null, null, new LocalRunner(), budget);
        assertThat(heard).containsExactly("1 of 2", "2 of 2");
    }

    @Test
    void aSequentialTestStopsEarly() {
        var json = amazons("match random greedy --size 6 --nodes 1 --sprt 0,100 --json")
                .json();
        assertThat(json.get("sprt")).asInstanceOf(MAP).containsEntry("verdict", "H0");
        assertThat((Integer) json.get("games")).isLessThan(30);
    }

    @Test
    void aMatchCutOffInTheMiddleOfAWriteResumesToTheSameGames() throws IOException {
        String match = "match mcts greedy --size 6 --nodes 10 --games 8 --out";
        amazons(match, folder.resolve("whole.txt")).answer();
        byte[] journal = Files.readAllBytes(folder.resolve("whole.txt.journal"));
        Files.write(folder.resolve("cut.txt.journal"), Arrays.copyOf(journal, journal.length / 2));
        amazons(match, folder.resolve("cut.txt"), "--threads", 1).answer();
        assertThat(folder.resolve("cut.txt")).hasSameTextualContentAs(folder.resolve("whole.txt"));
        assertThat(folder.resolve("cut.txt.journal")).hasSize(journal.length);
        assertThat(amazons(match, folder.resolve("cut.txt"), "--seed", 2).refusal(2))
                .contains("another job");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "exit 7|exited with status 7",
                "echo bestmove a1a2,a2a3|illegal move",
                "echo bestmove pass|holds no move"
            })
    void aFaultIsReportedWithItsPositionAndIsNoWin(String onGo, String message) throws IOException {
        Path program = Files.writeString(
                folder.resolve("bot.sh"),
                "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) " + onGo
                        + ";; esac; done");
        var json = amazons("match random --size 6 --random-moves 0 --time 10ms --games 2 --json", "uci:sh " + program)
                .json();
        assertThat(json).containsEntry("wins", 0);
        assertThat(json.get("faults"))
                .asInstanceOf(LIST)
                .hasSize(2)
                .last(MAP)
                .containsEntry("player", "B")
                .containsEntry("fen", "1q2q1/q4q/6/6/Q4Q/1Q2Q1 w")
                .extractingByKey("fault")
                .asString()
                .contains(message, "go movetime 10");
    }

    @Test
    void selfPlayResumesWithoutAnEncodingThatItNeverNeeded() {
        Path positions = folder.resolve("a.positions");
        amazons("selfplay --size 4 --games 1 --encoding gbk", positions).answer();
        assertThat(amazons("selfplay --size 4 --games 2 --json", positions).json())
                .containsEntry("games", 2);
    }

    @Test
    void trainingOnSelfPlayLearnsAndRepeats() {
        Path positions = folder.resolve("a.positions");
        assertThat(amazons("selfplay --games 130 --nodes 3 --json", positions).json())
                .containsEntry("games", 130);
        double barely = (Double) amazons("train --epochs 0.01 --json --out", folder.resolve("barely"), positions)
                .json()
                .get("heldOutLoss");
        double trained = (Double) amazons("train --epochs 8 --json --out", folder.resolve("one"), positions)
                .json()
                .get("heldOutLoss");
        amazons("train --epochs 8 --out", folder.resolve("two"), positions).answer();
        assertThat(trained).isLessThan(barely);
        assertThat(folder.resolve("two")).hasSameBinaryContentAs(folder.resolve("one"));
        var unchanged = amazons(
                        "train --epochs 0.01 --rate 1e-9 --json --from",
                        folder.resolve("one"),
                        "--out",
                        folder.resolve("same"),
                        positions)
                .json();
        assertThat(unchanged).containsEntry("heldOutLoss", trained).containsEntry("baselineLoss", trained);
        amazons("train --classic --out", folder.resolve("fit"), positions).answer();
        assertThat(amazons(
                                "match --size 6 --nodes 5 --games 10 --json",
                                "mcts:settings=" + folder.resolve("fit"),
                                "random")
                        .json())
                .containsEntry("losses", 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"annealing", "genetic"})
    void tuningMendsBadWeightsAndRetracesItsCheckpoint(String method) throws IOException {
        Path tuned = folder.resolve("tuned");
        String tune =
                "tune --method " + method + " --size 6 --nodes 2 --trials 64 --games 6 --final-games 40 --seed 2 --json"
                        + " --parameters middle.queen-territory,late.queen-territory --set middle.queen-territory=-0.5 --set late.queen-territory=-0.5 --out";
        var json = amazons(tune, tuned, "--plot", folder.resolve("plot.svg")).json();
        assertThat((Integer) json.get("wins")).isGreaterThanOrEqualTo(31);
        assertThat(folder.resolve("plot.svg")).content().contains("<polyline");
        String first = Files.readString(tuned);
        assertThat(amazons(tune, tuned).json()).isEqualTo(json);
        assertThat(tuned).hasContent(first);
    }

    @Test
    void tuningOfTheSearchResumesFromTheFirstReleaseWithItsDefaults() throws IOException {
        Path tuned = folder.resolve("tuned");
        try (InputStream old = getClass().getResourceAsStream("/released/cd2b642/files/search.settings.checkpoint")) {
            Files.copy(old, folder.resolve("tuned.checkpoint"));
        }
        String tune = "tune --size 5 --nodes 3 --trials 3 --games 2 --final-games 2 --json --out";
        assertThat(amazons(tune, tuned, "--parameters", "exploration").refusal(2))
                .contains("another tuning run");
        byte[] before = Files.readAllBytes(folder.resolve("tuned.checkpoint"));
        amazons(tune, tuned, "--parameters", "search").answer();
        assertThat(folder.resolve("tuned.checkpoint")).hasBinaryContent(before);
        assertThat(tuned).content().contains("surprise = 0.24");
    }

    @Test
    void aTrainedPolicyFindsTheBestMovesAndCanBePlayedWith() {
        Path policy = folder.resolve("a.policy");
        var json = amazons("train-policy --games 30 --json --out", policy).json();
        // Eight steps of some forty would hold the best one time in five, and eight arrows of sixteen every other time.
        assertThat((Double) json.get("stepRecall")).isGreaterThan(0.6);
        assertThat((Double) json.get("arrowRecall")).isGreaterThan(0.75);
        assertThat(amazons("match --size 6 --nodes 30 --games 4 --json", "mcts:policy=" + policy, "random")
                        .json())
                .containsEntry("wins", 4);
    }
}

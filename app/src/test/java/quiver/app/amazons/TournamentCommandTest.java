package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.app.Run.amazons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentCommandTest {
    private static final String THREE = "tournament random greedy classic --size 5 --nodes 8 --json";

    @TempDir
    Path folder;

    private static List<?> column(Map<String, Object> report, String list, String key) {
        return ((List<?>) report.get(list))
                .stream().map(row -> ((Map<?, ?>) row).get(key)).toList();
    }

    @Test
    void eachCellOfTheCrossTableIsTheMatchOfItsSeats() {
        var table = (List<?>) amazons(THREE, "--games", 8).json().get("wins");
        List<String> seats = List.of("random", "greedy", "classic");
        for (int a = 0; a < 3; a++) {
            for (int b = a + 1; b < 3; b++) {
                assertThat(amazons("match --size 5 --nodes 8 --games 8 --json", seats.get(a), seats.get(b))
                                .json())
                        .containsEntry("wins", ((List<?>) table.get(a)).get(b))
                        .containsEntry("losses", ((List<?>) table.get(b)).get(a));
            }
        }
    }

    @Test
    void inAGauntletOnlyTheFirstSeatMeetsEveryone() {
        assertThat(column(amazons(THREE, "--gauntlet", "--games", 4).json(), "seats", "games"))
                .isEqualTo(List.of(8, 4, 4));
    }

    @Test
    void theWordsRankTheSeats() {
        List<String> lines = amazons("tournament random greedy --size 6 --nodes 1 --games 6")
                .answer()
                .lines()
                .toList();
        assertThat(lines.get(0)).matches("seat +Elo +95% +won +#2 +#1");
        assertThat(lines.get(1)).matches("#2 greedy +\\+\\d+ +±\\d+ +6/6 +\\. +6-0");
    }

    @Test
    void aCutJournalResumesAndCanBeLengthened() throws IOException {
        var whole = amazons(THREE, "--games", 6, "--out", folder.resolve("whole.sgf"))
                .json();
        Path games = folder.resolve("cut.sgf");
        Path journal = folder.resolve("cut.sgf.journal");
        amazons(THREE, "--games", 4, "--out", games).answer();
        Files.write(journal, Arrays.copyOf(Files.readAllBytes(journal), (int) Files.size(journal) - 300));
        assertThat(amazons(THREE, "--games", 6, "--out", games).json()).isEqualTo(whole);
        assertThat(games).hasSameTextualContentAs(folder.resolve("whole.sgf"));
        assertThat(amazons(THREE, "--gauntlet", "--out", games).refusal(2)).contains("another job");
    }

    @ParameterizedTest
    @ValueSource(strings = {"even.txt", "even.sgf"})
    void balancedOpeningsAreEvenAndEachOpensAPairOfGames(String name) {
        Path file = folder.resolve(name);
        var made = amazons("openings --size 6 --count 3 --nodes 60 --within 10 --json --out", file)
                .json();
        List<?> fens = column(made, "positions", "fen");
        assertThat(fens).hasSize(3).doesNotHaveDuplicates();
        assertThat(amazons("openings --size 6 --count 3 --nodes 60 --within 10 --json --threads 1")
                        .json())
                .isEqualTo(made);
        Path games = folder.resolve("games.sgf");
        assertThat(amazons("match random random --nodes 1 --json --openings", file, "--out", games)
                        .json())
                .containsEntry("games", 6);
        for (int game = 0; game < 6; game++) {
            var analysis = amazons("analyse --nodes 500 --threads 1 --json --at 2 --game", game + 1, games)
                    .json();
            assertThat((Double) analysis.get("winChance")).isBetween(0.25, 0.75);
            assertThat(amazons("convert --to fen --at 2 --game", game + 1, games)
                            .answer()
                            .strip())
                    .isEqualTo(fens.get(game / 2));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b1-b2/b1\ne1-e2/e1\n",
                "My openings\n\nB1-B2/B1 B6-B5/B6\n\nE1-E2/E1 E6-E5/E6",
                "1q2q1/q4q/6/6/QQ3Q/1*2Q1 b\r\n\r\n1q2q1/q4q/6/6/Q3QQ/1Q2*1 b\r\n"
            })
    void aTypedListOfOpeningsHasOneALine(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("typed.txt"), text);
        assertThat(amazons("match random random --size 6 --nodes 1 --json --openings", file)
                        .json())
                .containsEntry("games", 4);
    }

    @Test
    void refusesWhatCannotBePlayed() throws IOException {
        Path file = Files.writeString(folder.resolve("one.txt"), "d1-d7/g7");
        assertThat(amazons("tournament random greedy --games 3").refusal(2)).contains("must be even");
        assertThat(amazons("tournament random sau:true --openings", file).refusal(2))
                .contains("SAU");
        assertThat(amazons("match random botzone:true --openings", file).refusal(2))
                .contains("8x8");
        Files.writeString(file, "Qq/** w");
        assertThat(amazons("match random random --openings", file).refusal(2)).contains("opening 1 is a finished game");
    }
}

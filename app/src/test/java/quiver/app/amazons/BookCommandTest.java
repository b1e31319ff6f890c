package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.app.Run;

class BookCommandTest {
    private static final String BOOK = """
            quiver book 1
            from 1q2q1/q4q/6/6/Q4Q/1Q2Q1 w
            a2-d5/e4: 30.5%, searched 100
            b1-b4/c4: wins
            end
            """;

    @TempDir
    Path folder;

    private Run show(String text) throws IOException {
        return Run.amazons("book --size 6 --book", Files.writeString(folder.resolve("a.book"), text));
    }

    @Test
    void aBookAnswersForMirrorImagesHoweverItWasSaved() throws IOException {
        String shown = show(BOOK).answer();
        assertThat(shown.lines().skip(1))
                .containsExactly(" 69.5%  a2-d5/e4", " 69.5%  f2-c5/b4", " loses  b1-b4/c4", " loses  e1-e4/d4");
        assertThat(show("\ufeff\n" + BOOK.replace("\n", " \r\n\r\n")).answer()).isEqualTo(shown);
        assertThat(show(BOOK.replace("b1-b4/c4: wins", "b1-b4/c4: wins".toUpperCase(Locale.ROOT)))
                        .answer())
                .isEqualTo(shown);
    }

    @Test
    void aFaultyBookIsRefusedWithItsPlace() throws IOException {
        assertThat(show(BOOK.replace("end\n", "")).refusal(2)).contains("cut short");
        assertThat(show(BOOK.replace("book 1", "book 2")).refusal(2)).contains("version 2");
        assertThat(show(BOOK.replace("b1-b4", "b1-b6")).refusal(2)).contains("line 4", "illegal");
        assertThat(show(BOOK.replace("30.5", "130.5")).refusal(2)).contains("line 3");
        assertThat(show("d1-d7/g7").refusal(2)).contains("not a Quiver book");
        assertThat(Run.amazons("book --extend 1").refusal(2)).contains("--book FILE");
    }

    @Test
    void aBookGrowsFromWhereItStoppedAndBacksUpItsBestLines() throws IOException {
        Path file = folder.resolve("new.book");
        for (int searched = 6; searched <= 12; searched += 6) {
            Run.amazons("book --size 8 --nodes 200 --threads 1 --extend 6 --book", file)
                    .answer();
            assertThat(Files.readAllLines(file))
                    .filteredOn(line -> line.contains("searched"))
                    .hasSize(searched);
        }
        String best = Run.amazons("book --size 8 --book", file)
                .answer()
                .lines()
                .toList()
                .get(1)
                .strip();
        assertThat(file).content().contains("start: " + best.substring(0, best.indexOf('%')));

        Run.amazons("book --size 5x4 --prove --book", file).answer();
        assertThat(Run.amazons("book --size 5x4 --book", file).answer().lines())
                .filteredOn(line -> line.startsWith("  wins"))
                .containsExactly("  wins  b1-b2/d2", "  wins  d1-d2/b2");
        assertThat(file).content().contains("start: wins", "searched");
    }

    @Test
    void theEnginePlaysFromABookOnlyWhenAsked() throws IOException {
        Path book = Files.writeString(folder.resolve("odd.book"), """
                quiver book 1
                from 1q2q1/q4q/6/6/Q4Q/1Q2Q1 w
                start: 70.0%, searched 100
                a2-a1/a2: 30.0%
                b1-b2/b1: 60.0%
                end
                """);
        String position = "position fen 1q2q1/q4q/6/6/Q4Q/1Q2Q1 w";
        String go = position + "\ngo nodes 50\n";
        assertThat(Run.withInput(go, "amazons", "engine").answer()).doesNotContain("a2a1,a1a2");
        assertThat(Run.withInput(go, "amazons", "engine", "--book", book.toString())
                        .answer())
                .endsWith("bestmove a2a1,a1a2\n");
        assertThat(Run.withInput(
                                "setoption name Book value " + book + "\n" + go + position
                                        + " moves b1b2,b2b1\ngo nodes 50\n",
                                "amazons",
                                "engine")
                        .answer())
                .containsOnlyOnce("book move")
                .contains("info depth");
        assertThat(Run.withInput("quit", "play", "amazons", "--size", "6", "--side", "black", "--book", book.toString())
                        .answer())
                .contains("a2-a1/a2");
        Path games = folder.resolve("games.txt");
        Run.amazons(
                        "match --size 6 --nodes 5 --games 1 --random-moves 0",
                        "mcts:book=" + book,
                        "random",
                        "--out",
                        games)
                .answer();
        assertThat(games).content().contains("1. a2-a1/a2");
    }
}

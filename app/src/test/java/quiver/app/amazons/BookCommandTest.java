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
}

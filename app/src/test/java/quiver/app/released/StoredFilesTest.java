package quiver.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.amazons.internal.search.Settings;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.heap.HeapSequence;

/**
 * Files that a release wrote open whole. Its jobs ran by the clock, or on other threads, so that a build which started
 * afresh would not reach the same answers.
 */
class StoredFilesTest {
    private static final Release FIRST = new Release(Release.ALL.resolve("cd2b642"));

    @TempDir
    Path folder;

    static List<Arguments> questions() throws IOException {
        return Release.questions("files.txt");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("questions")
    void aFileGivesWhatItGaveItsRelease(String question, Release release, List<String> answer) throws IOException {
        assertThat(answer).isNotEmpty();
        assertThat(JsonListing.valuesOf(question, release.copyFiles(folder)))
                .as(question)
                .isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource({"octal:0.6, narrow.nim-values, 2001", "octal:0.007, wide.nim-values, 30001"})
    void storedNimValuesNeedNoComputing(String game, String file, long count) throws IOException {
        HeapSequence values = HeapSequence.of(Games.named(game)).orElseThrow();
        values.useCheckpoint(FIRST.copyFiles(folder).resolve(file), Duration.ofHours(1));
        assertThat(values.computed()).isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource({"annealing.settings", "classic.settings"})
    void everyLineOfASettingsFileCounts(String name) throws IOException {
        Path file = FIRST.copyFiles(folder).resolve(name);
        Settings settings = Settings.standard().with(List.of("settings=" + file));
        List<String> lines = Files.readAllLines(file);
        assertThat(settings.isLearned()).isFalse();
        assertThat(lines.stream().filter(line -> line.matches("[^#].* = -?[\\d.]+")))
                .hasSizeGreaterThan(10)
                .allSatisfy(line -> assertThat(settings.get(Settings.parameter(line.split(" ")[0])))
                        .isEqualTo(Double.parseDouble(line.split(" ")[2])));
    }
}

package quiver.lab.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.support.Budget;

class JournalTest {
    private static final Journal FIRST = new Journal("test");
    private static final Journal SECOND = new Journal("test", List.of(adding("+2")));
    private static final Journal THIRD = new Journal("test", List.of(adding("+2"), adding("+3")));

    @TempDir
    Path folder;

    private record Job(String description, String result) implements GameJob {
        @Override
        public Table openTable() {
            return (game, budget) -> result.getBytes(UTF_8);
        }
    }

    private static UnaryOperator<byte[]> adding(String text) {
        return bytes -> (new String(bytes, UTF_8) + text).getBytes(UTF_8);
    }

    private Path play(Journal journal, Job job, int games) {
        Path file = folder.resolve("journal");
        journal.complete(file, job, games, new LocalRunner(), Budget.standard(), (game, result) -> {});
        return file;
    }

    private static Map<Integer, String> read(Journal journal, Path file) {
        Map<Integer, String> games = new TreeMap<>();
        journal.read(file, (game, result) -> games.put(game, new String(result, UTF_8)));
        return games;
    }

    @Test
    void anOlderFileIsReadInTheNewestFormAndUpgradedOnlyToBeResumed() {
        Path file = play(FIRST, new Job("job", "one"), 1);
        assertThat(read(THIRD, file).values()).containsExactly("one+2+3");
        assertThat(read(FIRST, file).values()).containsExactly("one");

        play(SECOND, new Job("job", "two"), 2);
        play(THIRD, new Job("job", "three"), 3);
        assertThat(read(THIRD, file).values()).containsExactly("one+2+3", "two+3", "three");
        assertThatThrownBy(() -> read(SECOND, file)).hasMessageContaining("reads up to version 2");
    }

    @Test
    void anotherJobsFileIsLeftAsItWas() throws IOException {
        Path file = play(FIRST, new Job("job", "one"), 2);
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> play(SECOND, new Job("other", "two"), 3)).hasMessageContaining("another job");
        assertThat(file).hasBinaryContent(before);
    }
}

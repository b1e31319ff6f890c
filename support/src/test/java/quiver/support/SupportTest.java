package quiver.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.BinaryFormat;
import quiver.support.internal.Durations;
import quiver.support.internal.Workers;

class SupportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"200ms,200", "1.5s,1500", "2M,120000", "1h,3600000"})
    void readsTimes(String text, long millis) {
        assertThat(Durations.parse(text)).isEqualTo(Duration.ofMillis(millis));
    }

    @Test
    void aLongerTimeCannotExtendABudget() {
        assertThat(Budget.standard()
                        .withTime(Duration.ZERO)
                        .withTime(Duration.ofDays(1))
                        .isSpent())
                .isTrue();
        assertThat(Budget.standard().withTime(Durations.parse("999999999h")).isSpent())
                .isFalse();
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(1);
                    throw new IOException("No space left");
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void aFileFromALaterReleaseIsRefusedByName() {
        Path file = folder.resolve("a");
        new BinaryFormat("test", 2).write(file, out -> out.writeInt(7));
        assertThat(new BinaryFormat("test", 3).<Integer>read(file, (in, version) -> in.readInt() * version))
                .isEqualTo(14);
        assertThatThrownBy(() -> new BinaryFormat("test", 1).read(file, (in, version) -> in.readInt()))
                .hasMessageContaining("version 2");
    }

    @Test
    void oneWorkersFailureStopsTheOthers() {
        assertThatThrownBy(() -> Workers.run(Budget.standard().withThreads(3), (worker, budget) -> {
                    while (worker != 2 && !budget.isSpent()) {
                        Thread.onSpinWait();
                    }
                    throw new LimitException("from worker " + worker);
                }))
                .hasMessage("from worker 2");
    }
}

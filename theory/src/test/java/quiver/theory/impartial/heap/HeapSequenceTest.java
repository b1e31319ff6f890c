package quiver.theory.impartial.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.Budget;
import quiver.theory.impartial.Games;

class HeapSequenceTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1);

    private static HeapSequence sequence(String game) {
        return HeapSequence.of(Games.named(game)).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "0.77,71,12",
        "0.07,53,34",
        "0.45,498,20",
        "0.156,3479,349",
        "0.127,46578,4",
        "0.16,105351,149459",
        "0.56,326640,144",
        "0.376,2268248,4",
        "0.4,54,34",
        "0.0,0,1",
        "0.333,0,4",
        "4.0,1,2",
        "row:2,71,12",
        "row:1,0,2",
        "bash:1e20,0,100000000000000000001",
        "ring:3,4,1"
    })
    void provesTheLeastPeriod(String game, String preperiod, String length) {
        assertThat(sequence(game).findPeriod(Long.MAX_VALUE, BUDGET).orElseThrow())
                .hasToString("period " + length + " from heap " + preperiod);
    }

    @Test
    void needsExactlyTheValuesThatTheTheoremAsksFor() {
        int needed = 2 * 71 + 2 * 12 + 2;
        assertThat(sequence("kayles").findPeriod(needed - 1, BUDGET)).isPresent();
        assertThat(sequence("kayles").findPeriod(needed - 2, BUDGET)).isEmpty();
        assertThat(sequence("0.4").findPeriod(2, BUDGET)).isEmpty();
        assertThat(sequence("grundy").findPeriod(1000, BUDGET)).isEmpty();
    }

    @Test
    void subtractionPeriodsAgreeWithASearchOfTheValues() {
        SplittableRandom random = new SplittableRandom(3);
        for (int round = 0; round < 100; round++) {
            int[] amounts = random.ints(1 + round % 4, 1, 25).toArray();
            int[] values = new int[6000];
            for (int heap = 0; heap < values.length; heap++) {
                int seen = 0;
                for (int amount : amounts) {
                    seen |= amount <= heap ? 1 << values[heap - amount] : 0;
                }
                values[heap] = Integer.numberOfTrailingZeros(~seen);
            }
            int length = 1;
            while (!Arrays.equals(values, 3000, 6000, values, 3000 - length, 6000 - length)) {
                length++;
            }
            int start = 3000;
            while (start > 0 && values[start - 1] == values[start - 1 + length]) {
                start--;
            }
            String game = Arrays.stream(amounts)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(",", "subtraction:", ""));
            assertThat(sequence(game).findPeriod(Long.MAX_VALUE, BUDGET).orElseThrow())
                    .hasToString("period " + length + " from heap " + start);
        }
    }

    @Test
    void findsTheRareHeapsOfGrundysGame() {
        RareHeaps rare = sequence("grundy").rareHeaps(100_000, 3, BUDGET).orElseThrow();
        assertThat(rare.count()).isEqualTo(1273);
        assertThat(rare.last()).isEqualTo(82_860);
        assertThat(rare.first()).containsExactly(1, 2, 3);
    }

    @Test
    void resumesWhereItWasCancelled(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("values");
        HeapSequence first = sequence("0.16");
        first.useCheckpoint(file, Duration.ofHours(1));
        AtomicInteger checks = new AtomicInteger();
        assertThat(first.findPeriod(Long.MAX_VALUE, BUDGET.withCancellation(() -> checks.incrementAndGet() > 1000)))
                .isEmpty();

        HeapSequence second = sequence("octal:.160");
        second.useCheckpoint(file, Duration.ofHours(1));
        assertThat(second.computed()).isEqualTo(first.computed()).isGreaterThan(10_000);
        assertThat(second.findPeriod(Long.MAX_VALUE, BUDGET).orElseThrow())
                .hasToString("period 149459 from heap 105351");

        assertThatThrownBy(() -> sequence("0.6").useCheckpoint(file, Duration.ofHours(1)))
                .hasMessageContaining("octal:0.16");
        byte[] bytes = Files.readAllBytes(file);
        bytes[1000] ^= 1;
        Files.write(file, bytes);
        assertThatThrownBy(() -> sequence("0.16").useCheckpoint(file, Duration.ofHours(1)))
                .hasMessageContaining("damaged");
    }
}

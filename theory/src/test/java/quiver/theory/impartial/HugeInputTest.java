package quiver.theory.impartial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.support.Budget;
import quiver.support.LimitException;

class HugeInputTest {
    /** The budget is already spent, so an answer would mean that the work never looked at it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "fibonacci 10^99999",
                "wythoff 10^99999 10^9999",
                "nim 10^99999 7",
                "bash:7 10^99999",
                "staircase 0 10^99999",
                "splitting 10^99999 3",
                "ring:3 10^99999",
                "row:10^9999 10^99999"
            })
    void everyGameHeedsItsBudget(String text) {
        Position position = Position.parse(text);
        Solver solver = new Solver(Budget.standard().withCancellation(() -> true));
        assertThatThrownBy(() -> solver.solve(position, 10)).isInstanceOf(LimitException.class);
    }

    @Test
    void fibonacciNimStopsInTheMiddleOfItsWork() {
        Position position = Position.parse("fibonacci 10^99999");
        int[] checksLeft = {5};
        Solver solver = new Solver(Budget.standard().withCancellation(() -> --checksLeft[0] < 0));
        assertThatThrownBy(() -> solver.winner(position)).isInstanceOf(LimitException.class);
    }

    @Test
    void longNumbersAreReadAndWrittenExactly() {
        Random random = new Random(1);
        for (int bits : new int[] {62, 64, 70, 7000, 30_000}) {
            BigInteger heap = new BigInteger(bits, random);
            Position position = Position.parse("nim " + heap + " 0" + heap + " " + heap);
            assertThat(position).hasToString("nim " + heap + " " + heap + " " + heap);
            assertThat(new Solver(Budget.standard()).solve(position, 0).nimValue())
                    .contains(NimValue.of(heap));
        }
    }

    @Test
    void errorsStayShortForAHugeGame() {
        String game = IntStream.rangeClosed(1, 5000)
                .mapToObj(i -> Integer.toString(777 * i + i * i % 700))
                .collect(Collectors.joining(",", "subtraction:", ""));
        Solver solver = new Solver(Budget.standard().withTime(Duration.ofMillis(300)));
        Position far = Position.parse(game + " 10^18");
        assertThatThrownBy(() -> solver.winner(far))
                .isInstanceOf(LimitException.class)
                .message()
                .hasSizeLessThan(400);
        assertThatThrownBy(() -> Position.parse(game + " x"))
                .message()
                .contains("'x'")
                .hasSizeLessThan(400);
        assertThatThrownBy(() -> new Solver(Budget.standard()).winner(Position.parse("row:10^999 10^1000 + nim 1")))
                .isInstanceOf(LimitException.class)
                .message()
                .hasSizeLessThan(400);
    }
}

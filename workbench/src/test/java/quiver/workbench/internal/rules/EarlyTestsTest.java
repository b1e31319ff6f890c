package quiver.workbench.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.theory.impartial.Words;
import quiver.workbench.internal.rules.interpret.Interpreter;
import quiver.workbench.internal.rules.interpret.Watcher;
import quiver.workbench.internal.rules.model.State;

/** A part of a move's test is tried before the ranges that it does not depend on. */
class EarlyTestsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            move p in powers(a, b) if 2 <= a <= b -> (a, b - p)                  ; 0 9 ; ''
            move p in powers(a, b) if 2 <= a <= b -> (a, b - p)                  ; 3 9 ; 3 8, 3 6, 3 0
            move p in powers(a, b) if p > 1 and b / a > 0 and a > 1 -> (a, 0)    ; 0 9 ; ''
            move p in powers(a, b) if 2 <= a <= p -> (a, b - p)                  ; 0 9 ; ''
            move c in 0..a, p in powers(c, b) if c >= 2 and p > 4 -> (c, b - p)  ; 3 9 ; 2 1, 3 0
            move k in 1..1e18 if a > 5 -> (a, b)                                 ; 0 9 ; ''
            move k in 1..a if b / a > 1 -> (a - k, b)                            ; 0 9 ; ''
            move k in 1..b if k > 9 and b / a > 1 -> (a, b - k)                  ; 0 9 ; ''
            move k in 1..a if endless(b) -> (a - k, b)                           ; 0 9 ; ''
            move k in 1..a if len(1..b * 1e6) > 0 -> (a - k, b)                  ; 0 9 ; ''
            move k in 1..2 if sum([1 for i in 1..50000]) > b -> (a, b - k)       ; 0 9 ; 0 8, 0 7
            """)
    void guardsRangesAndChangesNothingElse(String move, String position, String options) {
        RuleGame game = RuleGame.of("t", "game t(a, b)\ndef endless(x) = endless(x + 1)\n" + move);
        State state = game.parse(Words.of(position)).get(0);
        assertThat(game.options(state).stream()
                        .map(option -> option.get(0).toString())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(options);
        assertThat(new Interpreter(game.file(), 100, 1_000_000)
                        .options(state, Watcher.NONE)
                        .options())
                .isEqualTo(game.options(state));
    }

    @Test
    void aTestThatIsReachedStillFails() {
        RuleGame game = RuleGame.of("t", "game t(a, b)\nmove k in 1..b if b / a > 1 -> (a, b - k)");
        assertThatThrownBy(() -> game.nimValue(new State(new long[] {0, 3}), Budget.standard()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("division by zero");
    }

    @Test
    void theScanOfATableIsGuardedToo() {
        NumberRuleGame game =
                (NumberRuleGame) RuleGame.of("t", "game t(a, b)\nmove p in powers(a, b) if 2 <= a <= b -> (a, b - p)");
        ToIntFunction<long[]> values = game.evaluator(new long[2], new long[] {9, 30}, false, false, Budget.standard());
        for (int b = 0; b <= 30; b++) {
            assertThat(values.applyAsInt(new long[] {0, b})).isZero();
            assertThat(values.applyAsInt(new long[] {9, b})).isEqualTo(takingOneOrNine(b));
        }
    }

    private static int takingOneOrNine(int heap) {
        BitSet reached = new BitSet();
        if (heap >= 9) {
            reached.set(takingOneOrNine(heap - 1));
            reached.set(takingOneOrNine(heap - 9));
        }
        return reached.nextClearBit(0);
    }
}

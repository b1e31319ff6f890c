package quiver.workbench.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.Words;
import quiver.workbench.internal.rules.model.State;

class RuleLanguageTest {
    private static final String HELPERS = """
            def LIMIT = 3
            def fib(i) = if i < 2 then i else fib(i - 1) + fib(i - 2)
            def doubled(xs[]) = [2 * x for x in xs]
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = " = ", textBlock = """
            n & 1 == 0 = 1
            1 + 2 * n ** 2 = 73
            -n / 4 + 10 = 8
            -n % 4 = 2
            10 + n % -4 = 8
            n ^ 3 | 8 = 13
            1 << n - 4 = 4
            1 < n <= 5 or not n = 0
            n in 1..5 or n not in {6, 7} = 0
            n > 0 or 1 / 0 = 1
            min(n, 9, 4) + max(divisors(n)) + gcd(n, 4) = 12
            fib(n) + LIMIT = 11
            sum(doubled(1..n) + [n]) = 48
            len([i * j for i in 1..n, j in 1..i if i % j == 0]) = 14
            replace(primes(n), 1, 9)[1] + powers(3, 1e9)[2] = 18
            popcount(n) + isprime(n - 1) + isqrt(n) + pow(n, 0) + abs(-n) = 12
            （ｎ＋１）＊２ = 14
            """)
    void evaluatesAsPythonDoes(String expression, long expected) {
        RuleGame game = RuleGame.of("test.game", HELPERS + "game test(n)\nmove -> (" + expression + ")");
        assertThat(game.options(new State(new long[] {6}))).containsExactly(List.of(new State(new long[] {expected})));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            move k in 1..n -> (n - kk) => 2:24: unknown name 'kk' => did you mean k?
            move k in 1..sqrt(n) -> (0) => 2:14: unknown function 'sqrt' => did you mean isqrt?
            move k in 1..n if k = 2 -> (0) => 2:21: expected '->' => compare with ==
            move k in 1..n -> n - k => 2:19: expected '(' => in brackets
            move k in 1..n -> (n - k, 1) => 2:25: expected ')' => each of (n)
            move k in 1..n -> (n - 2k) => 2:24: '2k' is not => 2*k
            move k in n -> (0) => 2:11: expected a list => 1..n
            move n in 1..3 -> (0) => 2:6: 'n' is already in use => another name
            mvoe -> (0) => 2:1: a line cannot start => did you mean move?
            move -> (9223372036854775808) => 2:10: this number overflows => 64 bits
            move -> (System.exit(1)) => 2:16: unexpected '.' => integers
            move k in 1..n -> (n - 2 * k) => 2:1: a move to a negative number => (n = 1)
            move if 9 / (n - 5) > 0 -> (0) => 2:1: division by zero => (n = 5)
            move if n << 62 > 0 -> (0) => 2:1: overflow => (n = 5)
            """)
    void errorsGiveThePlaceAndAHint(String line, String start, String hint) {
        assertThatThrownBy(() -> winner("game test(n)\n" + line, 5))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("test.game:" + start)
                .hasMessageContainingAll(line, "^", hint);
    }

    @Test
    void clipsLongLines() {
        assertThatThrownBy(() -> winner("game t(n)\nmove if " + "n + ".repeat(200) + "? -> (0)", 1))
                .satisfies(
                        error -> assertThat(error.getMessage()).contains("...").hasSizeLessThan(400));
    }

    @Test
    void rulesThatCycleGetDraws() {
        String rules = "game loop(n)\nmove if n > 0 -> (n - 1)\nmove if n >= 2 -> (n)";
        assertThat(winner(rules, 1)).isEqualTo(Winner.FIRST);
        assertThat(winner(rules, 2)).isEqualTo(Winner.DRAW);
    }

    @Test
    void rulesThatNeverEndHitALimit() {
        for (String move : List.of(
                "move -> (n + 1)",
                "move k in 0..9e18 if k < 0 * k * k -> (0)",
                "def f(x) = f(x + 1)\nmove -> (f(n))",
                "move -> (len(1..1e12))",
                "move -> (" + "(".repeat(5000) + "0" + ")".repeat(5001))) {
            assertThatThrownBy(() -> winner("game t(n)\n" + move, 1)).isInstanceOf(LimitException.class);
        }
    }

    @Test
    void statesThatLookLikeInputAreMarkedAndReadBack() {
        RuleGame game = RuleGame.of(
                "t.game", "game t(left)\nstart (n) -> (2 * n)\nrequire n > 0\nmove if left > 0 -> (left - 1)");
        State start = game.parse(Words.of(3)).get(0);
        assertThat(game.format(start)).isEqualTo("state 6");
        assertThat(game.parse(Words.of("state 6"))).containsExactly(start);
        assertThatThrownBy(() -> game.parse(Words.of(0)))
                .hasMessageContaining("t.game:3:1: the position (n = 0) breaks");
    }

    @Test
    void damagedFilesAreRefusedCleanly() {
        String sound = HELPERS + "game t(k, xs[])\nstart (n) -> (LIMIT, [n, fib(n)])\nmisere\n"
                + "move i in 0..len(xs) - 1, t in {1, k} if t <= xs[i] -> (k, replace(xs, i, xs[i] - t))\n";
        SplittableRandom random = new SplittableRandom(1);
        int accepted = 0;
        for (int round = 0; round < 3000; round++) {
            int at = random.nextInt(sound.length() - 8);
            int from = random.nextInt(sound.length() - 8);
            String damaged = sound.substring(0, at)
                    + sound.substring(from, from + random.nextInt(4))
                    + sound.substring(at + random.nextInt(4));
            try {
                RuleGame game = RuleGame.of("t.game", damaged);
                game.parse(Words.of(3)).forEach(game::options);
                accepted++;
            } catch (BadInputException | LimitException refusal) {
                assertThat(refusal.getMessage()).isNotBlank();
            }
        }
        assertThat(accepted).isBetween(100, 2000);
    }

    private static Winner winner(String text, long n) {
        return new Solver(Budget.standard())
                .winner(Position.parse("test.game", RuleGame.of("test.game", text), Words.of(n)));
    }
}

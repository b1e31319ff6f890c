package quiver.theory.partizan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;

class GameValueTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " = ", textBlock = """
            {|} = 0
            {6/8|7/8} = 13/16
            {-3|-1/2} = -1
            {1*|1*} = 1
            0.75 - 1 = -1/4
            1+-1 = {2|0}
            1 + -1 = 0
            -1^ - 1^ = -2
            {0,*|0,*} = *2
            *1000000 + *1 = *1000001
            ^+^+^+* = ^3*
            {0|*2} = ^*3
            {^|*} = ^[2]
            ^[3] + * + 1 = 1^[3]*
            ^[3] - ^[2] = ^<3>
            v[2] + ^* = v<2>*
            {{-1|-2}|-2} = -2Miny(1)
            {0||0|-1/4} = Tiny(1/4)
            {1*|-1*} = +-(1*)
            ±2 ±1 = +-{3|1}
            +-(1,{2|0}) = +-{1,{2|0}}
            {5|{4|{3|{2|1}}}} = {5||||4|||3||2|1}
            ｛２｜０｝＋↑ = {2^|^}
            {100000000000000000000|100000000000000000001} = 200000000000000000001/2
            Domineering(2,2) = +-1
            Domineering(3,4) = -3/2
            Domineering(2,4) = Miny(2)
            Domineering(5,5) = 0
            Domineering(1,64) = -32
            """)
    void evaluatesAndPrints(String expression, String canonical) {
        assertThat(GameValue.parse(expression)).hasToString(canonical).isEqualTo(GameValue.parse(canonical));
    }

    @Test
    void agreesWithTheDefinitionsOnRandomGames() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 1500; round++) {
            List<PlainGame> family = PlainGame.randomFamily(random, 14);
            PlainGame g = family.get(13);
            PlainGame h = family.get(random.nextInt(13));
            GameValue first = GameValue.parse(g.toString());
            GameValue second = GameValue.parse(h.toString());
            GameValue sum = first.plus(second);
            assertCanonicalFormOf(g, first);
            assertCanonicalFormOf(g.plus(h), sum);
            assertThat(first.isAtMost(second)).isEqualTo(g.isAtMost(h));
            assertThat(first.equals(second)).isEqualTo(g.isEqualTo(h));
            assertThat(sum.minus(second)).isEqualTo(first).hasSameHashCodeAs(first);
            assertThat(sum.mean()).isEqualTo(first.mean().plus(second.mean()));
        }
    }

    private static void assertCanonicalFormOf(PlainGame game, GameValue value) {
        PlainGame form = PlainGame.of(value);
        assertThat(form.isEqualTo(game) && form.isSimplest()).as("%s", value).isTrue();
        assertThat(value.birthday()).isEqualTo(form.height());
        assertThat(GameValue.parse(value.toString())).isEqualTo(value);
    }

    @Test
    void thermographsGiveTheStopsOfTheCooledGame() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 200; round++) {
            GameValue game = randomHotGame(random, 3);
            Thermograph graph = game.thermograph();
            for (int eighths = 0; eighths < 60; eighths += 3) {
                Dyadic tax = Dyadic.of(BigInteger.valueOf(eighths), 3);
                if (tax.compareTo(graph.temperature()) <= 0) {
                    assertThat(graph.leftAt(tax))
                            .isEqualTo(game.leftOptions().stream()
                                    .map(o -> o.thermograph().rightAt(tax).minus(tax))
                                    .max(Dyadic::compareTo)
                                    .orElseThrow());
                    assertThat(graph.rightAt(tax))
                            .isEqualTo(game.rightOptions().stream()
                                    .map(o -> o.thermograph().leftAt(tax).plus(tax))
                                    .min(Dyadic::compareTo)
                                    .orElseThrow());
                }
                int width = graph.leftAt(tax).compareTo(graph.rightAt(tax));
                assertThat(width).isEqualTo(tax.compareTo(graph.temperature()) < 0 ? 1 : 0);
            }
            assertThat(graph.leftAt(Dyadic.ZERO)).isEqualTo(game.leftStop());
        }
    }

    private static GameValue randomHotGame(SplittableRandom random, int depth) {
        if (depth == 0) {
            return GameValue.of(Dyadic.of(random.nextInt(-3, 4)));
        }
        GameValue gain = GameValue.of(Dyadic.of(random.nextInt(4)));
        return GameValue.of(
                List.of(randomHotGame(random, depth - 1).plus(gain), randomHotGame(random, random.nextInt(depth))),
                List.of(randomHotGame(random, depth - 1).minus(gain)));
    }

    @Test
    void ordersNumbersThatCrowdTogether() {
        StringBuilder sum = new StringBuilder("{1|0}");
        for (int k = 1; k <= 200; k++) {
            sum.append("+1/").append(BigInteger.ONE.shiftLeft(k));
        }
        assertThat(GameValue.parse(sum + "+1/" + BigInteger.ONE.shiftLeft(200))).hasToString("{2|1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{1|", "{1}", "1/3", "1/0", "0/0", "{1|2|3}", "1 2", "Tiny", "x", "{1,|0}", "^[0]"})
    void namesThePlaceOfAnError(String expression) {
        assertThatThrownBy(() -> GameValue.parse(expression))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("column ");
    }

    @Test
    void readsBackTheDeepestFormAndRefusesDeeperOnes() {
        String chain = "0";
        for (int i = 1; i <= 500; i++) {
            chain = "{" + 2 * i + "|" + chain + "}";
        }
        GameValue deepest = GameValue.parse(chain);
        assertThat(GameValue.parse(deepest.negate().toString()).negate()).isEqualTo(deepest);
        assertThat(deepest.temperature().signum()).isPositive();
        for (String hostile : List.of(
                "{2000|" + chain + "}", "(".repeat(100_000), "-".repeat(100_000), "^999999+{1|0}", "*99999+{1|0}")) {
            assertThatThrownBy(() -> GameValue.parse(hostile)).isInstanceOf(LimitException.class);
        }
        assertThatThrownBy(() ->
                        GameValue.parse("Domineering(8,8)", Budget.standard().withMemory(1 << 20)))
                .isInstanceOf(LimitException.class);
    }

    @Test
    void followsRulesOfAnyLengthAndRefusesCycles() {
        assertThat(GameValue.of(new Countdown(-1), 100_000, Budget.standard())).hasToString("100000");
        assertThatThrownBy(() -> GameValue.of(new Countdown(3), 5, Budget.standard()))
                .hasMessageContaining("returns to the position");
    }

    /** Left counts down; Right can only go back to 5, from {@code loopAt}. */
    private record Countdown(int loopAt) implements PartizanRules<Integer> {
        @Override
        public List<Integer> leftOptions(Integer n) {
            return n > 0 ? List.of(n - 1) : List.of();
        }

        @Override
        public List<Integer> rightOptions(Integer n) {
            return n == loopAt ? List.of(5) : List.of();
        }
    }
}

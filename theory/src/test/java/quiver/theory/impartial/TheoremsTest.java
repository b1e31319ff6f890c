package quiver.theory.impartial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.internal.rules.OutcomeTheorem;

/** The shortcuts that only large positions use. */
class TheoremsTest {
    private final Solver solver = new Solver(Budget.standard());

    /** The same moves with no shortcut, so that the general solver must search them. */
    private record Searched<P>(Ruleset<P> rules) implements Ruleset<P> {
        @Override
        public List<P> parse(Words words) {
            return rules.parse(words);
        }

        @Override
        public Iterable<List<P>> options(P part) {
            return rules.options(part);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "wythoff,70,70",
        "wythoff,3,400",
        "fibonacci,90,40",
        "fibonacci,300,0",
        "row:3,60,0",
        "row:7,40,0",
        "row:2,130,0",
        "ring:4,30,0"
    })
    void theoremAndTableAgreeWithSearch(String name, int first, int second) {
        compare(name, (OutcomeTheorem<?>) Games.named(name), first, second);
    }

    private <P> void compare(String name, OutcomeTheorem<P> game, int first, int second) {
        Searched<P> plain = new Searched<>(game);
        for (int a = first; a >= 0; a--) {
            for (int b = second; b >= 0; b--) {
                P part = game.parse(second == 0 ? Words.of(a) : Words.of(a, b)).get(0);
                NimValue value = solver.solve(Position.of(name, plain, List.of(part)), 0)
                        .nimValue()
                        .orElseThrow();
                assertThat(game.nimValue(part, Budget.standard()))
                        .as("%s", part)
                        .contains(value);
                assertThat(game.isLost(part, Budget.standard())).isEqualTo(value.isZero());
                Iterable<List<P>> lost = game.optionsOfValue(part, NimValue.ZERO, Budget.standard())
                        .orElseGet(() ->
                                () -> StreamSupport.stream(game.options(part).spliterator(), false)
                                        .filter(option -> game.isLost(option.get(0), Budget.standard()))
                                        .iterator());
                if (second > 0) {
                    assertThat(game.lostOptions(part, Budget.standard())).containsExactlyInAnyOrderElementsOf(lost);
                } else if (!value.isZero()) {
                    assertThat(game.lostOptions(part, Budget.standard()))
                            .isNotEmpty()
                            .isSubsetOf(lost);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nim 1e40 3 10^39",
                "bash:10^20 1e50 7",
                "subtraction:1,3,4 10^30 4",
                "wythoff 10^300 2^1100",
                "wythoff 0 1e18",
                "fibonacci 1e200",
                "fibonacci 1e30 1e9",
                "row:5 1e25",
                "row:1e20 1e19",
                "row:1 10^20+1",
                "ring:1e9 1e9",
                "ring:7 1e20 + nim 4",
                "ring 1e20 + kayles 1e20",
                "staircase 5 1e30 1e31 7",
                "dawson-chess 2^70 2^71+3",
                "wythoff 1e9 3e9 + nim 6 6",
                "wythoff 1500 1000 + nim 1",
                "fibonacci 20000 + nim 1",
                "row:3 12000 + nim 100000"
            })
    void hugePositionsHaveLegalMovesToLostOnes(String text) {
        Position position = Position.parse(text);
        Verdict verdict = solver.solve(position, 3);
        assertThat(verdict.moves()).isNotEmpty();
        for (Move move : verdict.moves()) {
            assertThat(position.parseMove(move.result().toString(), Locale.ENGLISH))
                    .isEqualTo(move);
            assertThat(solver.winner(move.result())).isEqualTo(Winner.SECOND);
        }
    }

    @Test
    void goldenPairsAreExactAtAnySize() {
        assertThat(solver.winner(Position.parse("wythoff 165580140 267914295"))).isEqualTo(Winner.SECOND);
        BigInteger k = BigInteger.valueOf(7);
        for (int i = 0; i < 300; i++, k = k.multiply(BigInteger.valueOf(3)).add(BigInteger.valueOf(i))) {
            BigInteger a =
                    k.add(k.pow(2).multiply(BigInteger.valueOf(5)).sqrt()).shiftRight(1);
            assertThat(solver.winner(Position.parse("wythoff " + a + " " + a.add(k))))
                    .isEqualTo(Winner.SECOND);
        }
    }

    @Test
    void equalPartsCancelWithoutTheirValue() {
        Verdict verdict = solver.solve(Position.parse("wythoff 1e9 3e9 + nim 5 + wythoff 1e9 3e9"), 5);
        assertThat(verdict.nimValue()).contains(NimValue.of(5));
        assertThat(verdict.listsEveryMove()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wythoff 1e9 3e9 + nim 1", "fibonacci 1e9 + nim 1", "row:3 1e9 + nim 1", "grundy 1e18"})
    void refusesAValuePastTheLimit(String text) {
        assertThatThrownBy(() -> solver.solve(Position.parse(text), 1))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("limit");
    }

    @Test
    void colouringConstructsLegalMovesToAnySmallerValue() {
        SplittableRandom random = new SplittableRandom(5);
        for (int i = 0; i < 400; i++) {
            int longest = i == 0 ? 100 : 9;
            String board = EveryGameTest.coins(
                    random,
                    random.nextInt(i == 0 ? 100 : 1, longest + 1),
                    random.nextInt(i == 0 ? 100 : 1, longest + 6));
            BigInteger value = solver.solve(Position.parse("colouring " + board), 0)
                    .nimValue()
                    .orElseThrow()
                    .toBigInteger();
            BigInteger smaller =
                    value.multiply(BigInteger.valueOf(random.nextInt(1000))).divide(BigInteger.valueOf(1000));
            Position position = Position.parse("colouring " + board + " + nim " + smaller);
            List<Move> moves = solver.solve(position, 8).moves();
            assertThat(moves.isEmpty()).isEqualTo(value.signum() == 0);
            for (Move move : moves) {
                assertThat(position.parseMove(move.result().toString(), Locale.ENGLISH))
                        .isEqualTo(move);
                assertThat(solver.winner(move.result())).isEqualTo(Winner.SECOND);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "nim 1 1 1,SECOND",
        "nim 1e30 1e30,SECOND",
        "nim 1e30 1 1,FIRST",
        "wythoff 0 1e18,FIRST",
        "wythoff 165580140 267914295,SECOND",
        "kayles 9,SECOND",
        "kayles 4 5,SECOND",
        "kayles 9 9,FIRST",
        "kayles 11 11,SECOND",
        "grundy 2 6 7,SECOND",
        "grundy 3 7 12,FIRST"
    })
    void misereOutcomes(String text, Winner winner) {
        Verdict verdict = solver.solve(Position.parse(text).misere(), 5);
        assertThat(verdict.winner()).isEqualTo(winner);
        assertThat(verdict.moves().isEmpty()).isEqualTo(winner == Winner.SECOND);
        verdict.moves().forEach(move -> assertThat(solver.winner(move.result())).isEqualTo(Winner.SECOND));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"kayles", "octal:0.75", "octal:0.16", "octal:0.007", "octal:0.26", "grundy", "dawson-chess"})
    void misereSimplificationKeepsEveryValue(String name) {
        Tabulated<?> rules = (Tabulated<?>) Games.named(name);
        ValueTable table = solver.table(rules, Grid.of(rules.parameters(), Map.of(), 17), true);
        BruteForce bruteForce = new BruteForce();
        for (int heap = 0; heap <= 17; heap++) {
            assertThat(table.get(heap))
                    .isEqualTo(
                            bruteForce.value(Position.parse(name + " " + heap).misere()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "nim 3 4 5,2 = 010",
        "bash:3 10,10 = 2 x 4 + 2",
        "wythoff 3 5,'(3, 5)'",
        "fibonacci 100,100 = 89 + 8 + 3",
        "row:2 9,two rows of 4",
        "staircase 1 2 3 4,level 3  4 = 100"
    })
    void reasonsUseThePositionsNumbers(String text, String expected) {
        assertThat(solver.solve(Position.parse(text), 0).reason(Locale.ENGLISH)).contains(expected);
    }
}

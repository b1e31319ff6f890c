package quiver.theory.impartial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;

/** The general solver on rules that have no shortcut. */
class OwnRulesTest {
    private final Solver solver = new Solver(Budget.standard().withMemory(64 << 20));

    private record Rules(LongFunction<List<List<Long>>> moves, boolean isMisere) implements Tabulated<Long> {
        Rules(LongFunction<List<List<Long>>> moves) {
            this(moves, false);
        }

        @Override
        public List<Long> parse(Words words) {
            return List.of(words.require(1, 1, "n").longAt(0));
        }

        @Override
        public Iterable<List<Long>> options(Long n) {
            return moves.apply(n);
        }

        @Override
        public List<String> parameters() {
            return List.of("n");
        }

        Position at(long n) {
            return Position.of("my game.java", this, List.of(n));
        }
    }

    private static List<List<Long>> takeOneOrTwo(long n) {
        return LongStream.of(n - 1, n - 2)
                .filter(left -> left >= 0)
                .mapToObj(List::of)
                .toList();
    }

    @Test
    void followsAGameOfGreatLength() {
        Verdict verdict = solver.solve(new Rules(OwnRulesTest::takeOneOrTwo).at(200_000), 5);
        assertThat(verdict.nimValue()).contains(NimValue.of(2));
        assertThat(verdict.moves().get(0).result()).hasToString("\"my game.java\" 199998");
    }

    @Test
    void stopsRulesThatNeverEnd() {
        Rules endless = new Rules(n -> List.of(List.of(n + 1)));
        assertThatThrownBy(() -> solver.winner(endless.at(0)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("positions");
        assertThatThrownBy(() -> solver.winner(endless.at(0).misere())).isInstanceOf(LimitException.class);
    }

    @Test
    void tabulatesRulesThatCycle() {
        Rules mayPass = new Rules(
                n -> n == 0 ? List.of() : n < 2 ? List.of(List.of(n - 1)) : List.of(List.of(n - 1), List.of(n)));
        ValueTable table = solver.table(mayPass, Grid.of(List.of("n"), Map.of(), 3), false);
        assertThat(IntStream.range(0, 4).map(table::get)).containsExactly(0, 1, ValueTable.DRAW, ValueTable.DRAW);
        assertThat(solver.winner(mayPass.at(2).plus(Position.parse("nim 1")))).isEqualTo(Winner.FIRST);
        assertThat(solver.table(mayPass, table.grid(), true).get(2)).isEqualTo(ValueTable.LOOPY_WIN);
    }

    @Test
    void splitsIntoPartsThatCycle() {
        Rules rules = new Rules(n -> switch ((int) n) {
            case 1 -> List.of(List.of(2L), List.of(0L));
            case 2 -> List.of(List.of(1L));
            case 3 -> List.of(List.of(1L, 1L), List.of(1L, 2L));
            default -> List.of();
        });
        Verdict verdict = solver.solve(rules.at(3), 5);
        assertThat(verdict.nimValue()).contains(NimValue.of(2));
        assertThat(verdict.moves()).singleElement().hasToString("3 -> 1 + 1");
    }

    @Test
    void takesMiserePlayFromTheRules() {
        Position misere = new Rules(OwnRulesTest::takeOneOrTwo, true).at(4);
        assertThat(solver.winner(misere)).isEqualTo(Winner.SECOND);
        assertThatThrownBy(() -> solver.winner(misere.plus(Position.parse("nim 1"))))
                .isInstanceOf(BadInputException.class);
    }
}

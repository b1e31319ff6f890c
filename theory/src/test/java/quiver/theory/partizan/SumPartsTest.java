package quiver.theory.partizan;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.support.Budget;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.ruleset.BoardGame;
import quiver.theory.partizan.internal.sum.SumParts;
import quiver.theory.partizan.internal.sum.SumPosition;

class SumPartsTest {
    private static final Budget BUDGET = Budget.standard();

    @ParameterizedTest
    @EnumSource
    void thePartsAddUpToThePlainValueAndNoMoveBeatsTheBest(BoardGame game) {
        Random random = new Random(game.title().hashCode());
        for (int round = 0; round < 24; round++) {
            boolean isImpartial = game.isImpartial() || round % 4 == 3;
            PlainBoard rules = new PlainBoard(game, isImpartial);
            String board = PlainBoard.random(game, 2, 4, random);
            String call = game.title() + "(\"" + board + "\")";
            SumParts found = SumParts.of(
                    SumPosition.parse(isImpartial ? "Impartial(" + call + ")" : call, Mover.LEFT, BUDGET), BUDGET);

            assertThat(found.pieces().stream()
                            .map(piece -> piece.value().orElseThrow())
                            .reduce(GameValue.parse("0"), GameValue::plus))
                    .as(call)
                    .isEqualTo(GameValue.of(rules, board, BUDGET))
                    .isEqualTo(found.value().orElseThrow());
            assertThat(found.pieces().stream().flatMap(piece -> piece.cells().stream()))
                    .doesNotHaveDuplicates();
            List<GameValue> options = rules.leftOptions(board).stream()
                    .map(option -> GameValue.of(rules, option, BUDGET))
                    .distinct()
                    .toList();
            assertThat(found.best().orElseThrow())
                    .allMatch(choice -> choice.wins() == GameValue.parse("0").isAtMost(choice.value()))
                    .map(SumParts.Choice::value)
                    .containsExactlyInAnyOrderElementsOf(options.stream()
                            .filter(option ->
                                    options.stream().filter(option::isAtMost).count() == 1)
                            .toList());
        }
        assertThat(SumParts.of(SumPosition.parse(game.example(), Mover.LEFT, BUDGET), BUDGET)
                        .best()
                        .orElseThrow())
                .anyMatch(SumParts.Choice::wins);
    }

    @Test
    void aPartOutOfReachLeavesTheOthersValued() {
        SumPosition position = SumPosition.parse("Domineering(9,9) + Domineering(2,2)", Mover.RIGHT, BUDGET);
        SumParts found = SumParts.of(position, BUDGET.withTime(Duration.ofMillis(500)));
        assertThat(found.pieces())
                .map(piece -> piece.term() + " " + piece.value())
                .containsExactly("1 Optional[+-1]", "0 Optional.empty");
        assertThat(found.value()).isEmpty();
    }
}

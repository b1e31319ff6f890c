package quiver.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;

class PositionTest {
    @ParameterizedTest
    @CsvSource({
        "10,10,0,1",
        "10,10,1,2176",
        "10,10,2,4307152",
        "10,10,3,8350439170",
        "8,8,1,1232",
        "8,8,2,1331198",
        "6,6,1,544",
        "5,6,1,410",
        "4,4,2,4336",
        "4,4,9,0"
    })
    void perftGivesTheKnownCounts(int width, int height, int depth, long count) {
        assertThat(Position.start(width, height).perft(depth, Budget.standard()))
                .isEqualTo(count);
    }

    @Test
    void perftThatWouldNeverEndIsRefused() {
        assertThatThrownBy(() -> Position.start().perft(5, Budget.standard())).isInstanceOf(LimitException.class);
    }

    @Test
    void startsAreTheUsualOnes() {
        assertThat(Position.start().fen()).isEqualTo("3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w");
        assertThat(Position.start(8, 8).fen()).isEqualTo("2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 w");
        assertThat(Position.start(6, 6).fen()).isEqualTo("1q2q1/q4q/6/6/Q4Q/1Q2Q1 w");
    }

    @Test
    void movesAgreeWithThePlainRules() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 300; i++) {
            Position position = Plain.randomPosition(random);
            Set<Move> plain = new HashSet<>(Plain.moves(position));
            assertThat(position.legalMoves()).hasSize(plain.size()).allMatch(plain::contains);
            assertThat(position.winner().isPresent()).isEqualTo(plain.isEmpty());
            assertThat(Position.fromFen(position.fen())).isEqualTo(position);
            List<Square> squares = position.squares();
            for (Move legal : plain.stream().limit(50).toList()) {
                Square other = squares.get(random.nextInt(squares.size()));
                for (Move move : List.of(
                        legal,
                        new Move(legal.from(), legal.to(), other),
                        new Move(legal.from(), other, legal.arrow()))) {
                    assertThat(position.whyIllegal(move).isEmpty()).isEqualTo(plain.contains(move));
                }
            }
            if (plain.size() < 200) {
                long replies = plain.stream()
                        .mapToLong(move -> Plain.moves(position.play(move)).size())
                        .sum();
                assertThat(position.perft(2, Budget.standard().withThreads(1))).isEqualTo(replies);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"d1-d7/g7", "933336", "d1d7,d7g7", "D1 - D7 (G7)", "d1 d7 g7", "D1-D7xG7", "ｄ１－ｄ７／ｇ７"})
    void readsEverySpellingOfAMove(String text) {
        assertThat(Position.start().parseMove(text)).hasToString("d1-d7/g7");
    }

    @Test
    void sixDigitsMayLoseTheirLeadingZerosAndCountFromTheTopOfAnyBoard() {
        assertThat(Position.start().parseMove("31303")).hasToString("d10-d9/d10");
        assertThat(Position.start(8, 8).parseMove("722225")).hasToString("c1-c6/f6");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "d1-d10/d9|the amazon is blocked at d10 by a black amazon",
                "d1-d4/j4|the arrow is blocked at j4 by a white amazon",
                "d1-e3/e4|d1 to e3 is not one",
                "d10-d9/d8|White is to move, and d10 holds a black amazon",
                "d1-d2/d2|the arrow must leave d2"
            })
    void explainsIllegalMoves(String move, String reason) {
        assertThatThrownBy(() -> Position.start().play(Position.start().parseMove(move)))
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Q3/q2 w|rank 1 has 3 squares",
                "Q99999999999999|more than 10",
                "Qz/q1|rank 2 has 'z'",
                "Q1/q1 x|w or b",
                "''|1x1",
                "1/1/1/1/1/1/1/1/1/1/1|not 1x11"
            })
    void explainsBadFens(String fen, String reason) {
        assertThatThrownBy(() -> Position.fromFen(fen))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aGameUndoesAndRedoesToAnyDepth() {
        Game game = Game.from(Position.start(5, 5));
        while (game.position().winner().isEmpty()) {
            game = game.play(game.position().legalMoves().get(0));
        }
        Game rewound = game;
        while (rewound.canUndo()) {
            rewound = rewound.undo();
        }
        assertThat(rewound.position()).isEqualTo(Position.start(5, 5));
        assertThat(rewound.play(rewound.position().legalMoves().get(1)).canRedo())
                .isFalse();
        while (rewound.canRedo()) {
            rewound = rewound.redo();
        }
        assertThat(rewound).isEqualTo(game);
    }
}

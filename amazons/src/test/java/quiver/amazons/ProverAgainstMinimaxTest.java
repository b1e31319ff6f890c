package quiver.amazons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.Budget;

/** Boards large enough for the prover's bounds and tables to matter, against a search that has only the rules. */
class ProverAgainstMinimaxTest {
    @ParameterizedTest
    @CsvSource({"5, 4, 2, 12, 4", "10, 2, 2, 13, 12", "5, 4, 1, 14, 10", "7, 3, 1, 16, 2"})
    void winnersAndWinningMovesAgree(int width, int height, int amazonsEach, int empty, int positions) {
        SplittableRandom random = new SplittableRandom(empty);
        Engine engine = new Engine();
        for (int i = 0; i < positions; i++) {
            Position position = Plain.scattered(width, height, amazonsEach, empty, random);
            Minimax minimax = new Minimax(width, height);
            Budget budget = Budget.standard().withThreads(1 + i % 2);
            boolean won = minimax.wins(position);
            Analysis proof = engine.solve(position, budget);
            assertThat(proof.winChance()).as(position.fen()).isEqualTo(won ? 1 : 0);
            if (won) {
                Position lost = position.play(proof.best().orElseThrow());
                assertThat(minimax.wins(lost)).as(lost.fen()).isFalse();
                assertThat(new Engine().solve(lost, budget).winChance())
                        .as(lost.fen())
                        .isZero();
            }
        }
    }
}

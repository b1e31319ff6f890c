package quiver.amazons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.book.BookFile;
import quiver.amazons.internal.book.ProvedMoves;
import quiver.support.Budget;

class ProvedMovesTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1);

    @Test
    void everyMoveAndEveryLineOfAProvedAnalysisAgreesWithMinimax() {
        SplittableRandom random = new SplittableRandom(3);
        Minimax minimax = new Minimax(4, 4);
        Engine engine = new Engine();
        for (int round = 0; round < 60; round++) {
            Position position = Plain.scattered(4, 4, 1 + round % 2, 7, random);
            List<Move> winning = position.legalMoves().stream()
                    .filter(move -> !minimax.wins(position.play(move)))
                    .toList();
            ProvedMoves proved = ProvedMoves.of(position, new Book(), soFar -> {}, BUDGET);
            assertThat(proved.winning()).as(position.fen()).containsExactlyInAnyOrderElementsOf(winning);
            assertThat(proved.losing()).hasSize(position.legalMoves().size() - winning.size());
            var lines = engine.analyse(position, 5000, 5, BUDGET).lines();
            assertThat(lines)
                    .as(position.fen())
                    .hasSize(Math.min(5, position.legalMoves().size()))
                    .isSortedAccordingTo(Comparator.comparingDouble(line -> -line.winChance()))
                    .allSatisfy(line -> {
                        assertThat(line.isProved()).as(position.fen()).isTrue();
                        assertThat(line.winChance())
                                .isEqualTo(winning.contains(line.moves().get(0)) ? 1 : 0);
                    });
        }
    }

    @Test
    void theBundledBooksProofsAreTheProvers() {
        Book book = BookFile.bundled();
        for (Position start : List.of(Position.start(4, 4), Position.start(5, 4), Position.start(4, 5))) {
            ProvedMoves proved = ProvedMoves.of(start, new Book(), soFar -> {}, BUDGET);
            assertThat(book.movesIn(start))
                    .hasSameSizeAs(start.legalMoves())
                    .allMatch(known -> known.chance() == (proved.winning().contains(known.move()) ? 1 : 0));
        }
    }
}

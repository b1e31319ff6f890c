package quiver.amazons.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.ClassicEvaluator;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.evaluation.ScalarKernel;
import quiver.amazons.internal.measure.Benchmark;
import quiver.support.Budget;

class TreeSearchTest {
    private static final Budget ONE_THREAD = Budget.standard().withThreads(1);

    private static void assertLinesAreLegal(TreeSearch search, Position start) {
        assertThat(search.candidates(5)).isNotEmpty().allSatisfy(candidate -> {
            Position position = start;
            for (int move : candidate.moves()) {
                assertThat(position.whyIllegal(Plain.move(move))).isEmpty();
                position = position.play(Plain.move(move));
            }
        });
    }

    @Test
    void givesLegalLinesOnAnyBoardWithAnyNumberOfThreads() {
        SplittableRandom random = new SplittableRandom(1);
        TreeSearch search = new TreeSearch(Settings.standard(), 0);
        for (int i = 0; i < 100; i++) {
            Position position = Plain.randomPosition(random);
            if (position.winner().isEmpty()) {
                search.moveTo(Plain.board(position));
                search.run(Budget.standard().withThreads(1 + i % 4), 1 + i);
                assertLinesAreLegal(search, position);
            }
        }
    }

    @Test
    void keepsTheSubtreeOfTheMovesPlayed() {
        TreeSearch search = new TreeSearch(Settings.standard(), 0);
        Position position = Position.start(6, 6);
        search.moveTo(Plain.board(position));
        search.run(ONE_THREAD, 3000);
        Candidate best = search.best();
        position = position.play(Plain.move(best.move()));
        search.moveTo(Plain.board(position));
        assertThat(search.tree.visits(Tree.ROOT)).isEqualTo(best.visits());
        search.run(ONE_THREAD, 3000);
        best = search.best();
        position = position.play(Plain.move(best.move())).play(Plain.move(best.moves()[1]));
        search.moveTo(Plain.board(position));
        assertThat(search.tree.visits(Tree.ROOT)).isPositive();
        search.run(ONE_THREAD, 100);
        assertLinesAreLegal(search, position);
    }

    @Test
    void goesOnSearchingWithinItsMemory() {
        TreeSearch search = new TreeSearch(Settings.standard(), 0);
        search.moveTo(Plain.board(Position.start(8, 8)));
        assertThat(search.run(Budget.standard().withThreads(2).withMemory(500_000), 8000))
                .isGreaterThanOrEqualTo(8000);
        assertThat(search.tree.bytes()).isLessThanOrEqualTo(500_000);
        assertLinesAreLegal(search, Position.start(8, 8));
    }

    @Test
    void theSameSeedGivesTheSameSearch() {
        assertThat(Benchmark.signature(Settings.standard()))
                .isEqualTo(Benchmark.signature(Settings.standard()))
                .isNotEqualTo(Benchmark.signature(Settings.standard().with("exploration=1")));
    }

    @Test
    void playoutsInLanesDrawMovesAsThePlainBoardDoes() {
        Evaluator evaluator =
                new ClassicEvaluator(key -> Settings.parameter(key).standard(), new ScalarKernel());
        SplittableRandom random = new SplittableRandom(1);
        Playouts playouts = new Playouts(evaluator, random);
        Board board = Plain.board(Position.fromFen("q2*/1*2/1Q1*/*3/1q*1/Q*2/**1* w"));
        double inLanes = 0;
        double plain = 0;
        int rounds = 6000;
        for (int i = 0; i < rounds; i++) {
            inLanes += playouts.meanValue(board, 1) / rounds;
            Board after = board.copy();
            after.play(after.randomMove(random));
            plain += (1 - Odds.valueOf(evaluator.evaluate(after))) / rounds;
        }
        assertThat(inLanes).isCloseTo(plain, within(0.01));
    }
}

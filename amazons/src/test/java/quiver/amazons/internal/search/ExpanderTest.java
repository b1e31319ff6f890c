package quiver.amazons.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.amazons.Plain;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Evaluator;

class ExpanderTest {
    private static final Evaluator EVALUATOR = Settings.standard().evaluators().get();

    private static Corrections corrections(float share) {
        return new Corrections(share, new Uncertainty(Settings.standard().with("arrow-bonus=0")));
    }

    private static List<Board> boards() {
        SplittableRandom random = new SplittableRandom(4);
        return Stream.generate(() -> Plain.board(Plain.randomPosition(random)))
                .filter(Board::canMove)
                .limit(60)
                .toList();
    }

    @Test
    void aCompletedNodeHoldsTheBestArrowOfAllAndNoneTwice() {
        Tree tree = new Tree();
        Expander expander = new Expander(tree, EVALUATOR, Policy.bundled(), corrections(0));
        SplittableRandom random = new SplittableRandom(5);
        int completed = 0;
        for (Board board : boards()) {
            int step = Moves.stepOf(board.randomMove(random));
            List<Integer> legal = IntStream.of(board.legalMoves())
                    .filter(move -> Moves.stepOf(move) == step)
                    .boxed()
                    .toList();
            float best = legal.stream()
                    .map(move -> -EVALUATOR.evaluate(board.after(move)))
                    .max(Float::compare)
                    .orElseThrow();
            tree.clear();
            int node = tree.allocate(1);
            Situation situation = new Situation().set(board.emptyCount(), Moves.NONE, Moves.NONE, step);
            board.step(step);
            expander.expand(node, board, situation);
            completed += tree.spare(node) > 0 ? 1 : 0;
            expander.complete(node, board, situation);
            List<Integer> children = IntStream.range(0, tree.childCount(node))
                    .mapToObj(i -> tree.firstChild(node) + i)
                    .toList();
            assertThat(children.stream().map(tree::move).toList())
                    .doesNotHaveDuplicates()
                    .isSubsetOf(legal)
                    .hasSize(Math.min(legal.size(), Expander.KEPT_ARROWS));
            assertThat(children.stream().map(tree::prior).max(Float::compare)).contains(Odds.valueOf(best));
        }
        assertThat(completed).isGreaterThan(5);
    }

    @Test
    void aMovesTraitsAreThoseOfItsMirrorImage() {
        Traits traits = new Traits();
        Traits mirrored = new Traits();
        for (Board board : boards()) {
            Board image = transposed(board);
            traits.lookAt(board, false);
            mirrored.lookAt(image, false);
            int[] steps = new int[Board.MOST_STEPS];
            for (int step : Arrays.copyOf(steps, board.listSteps(steps))) {
                assertThat(traits.of(step)).isEqualTo(mirrored.of(transposed(step)));
            }
            board.step(steps[0]);
            image.step(transposed(steps[0]));
            traits.lookAt(board, true);
            mirrored.lookAt(image, true);
            int[] arrows = new int[Cells.COUNT];
            for (int arrow :
                    Arrays.copyOf(arrows, board.queenMoves(Moves.to(steps[0])).list(arrows))) {
                int move = Moves.withArrow(steps[0], arrow);
                assertThat(traits.of(move)).isEqualTo(mirrored.of(transposed(move)));
            }
        }
    }

    private static int flip(int cell) {
        return Cells.of(Cells.rank(cell), Cells.file(cell));
    }

    private static int transposed(int move) {
        return Moves.withArrow(Moves.step(flip(Moves.from(move)), flip(Moves.to(move))), flip(Moves.arrow(move)));
    }

    private static Board transposed(Board board) {
        long[] words = new long[Board.WORDS];
        long[] image = new long[Board.WORDS];
        board.store(words, 0);
        int[] cells = new int[Cells.COUNT];
        for (int at = 0; at < Board.WORDS; at += 2) {
            for (int cell : Arrays.copyOf(cells, Cells.list(words[at], words[at + 1], cells))) {
                image[at] |= Cells.low(flip(cell));
                image[at + 1] |= Cells.high(flip(cell));
            }
        }
        return Board.load(image, 0);
    }

    @Test
    void aCorrectionFollowsItsMoveIntoOtherPositionsOfTheSameSide() {
        Corrections corrections = corrections(1);
        int good = Moves.step(3, 25);
        int bad = Moves.step(3, 14);
        corrections.lookAt(new Situation().set(80, Moves.NONE, Moves.step(70, 71), Moves.NONE));
        for (int i = 0; i < 50; i++) {
            corrections.learn(good, 0.4f);
            corrections.learn(bad, -0.4f);
        }
        assertThat(corrections.of(good)).isCloseTo(0.4f, within(0.02f));
        corrections.lookAt(new Situation().set(78, Moves.step(6, 7), Moves.step(90, 91), Moves.NONE));
        assertThat(corrections.of(bad)).isBetween(-0.4f, -0.1f);
        corrections.lookAt(new Situation().set(79, Moves.NONE, Moves.NONE, Moves.NONE));
        assertThat(corrections.of(good)).isZero();
    }
}

package quiver.amazons.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import quiver.amazons.Minimax;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.search.Settings;
import quiver.support.Budget;

class AdviserTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1);
    private static final long LARGE = 1 << 26;

    private final Adviser adviser = new Adviser(Settings.standard());

    private static ProofTree listed(Position position) {
        ProofTree tree = new ProofTree(
                Plain.board(position), new ProverPool(ForecastNetwork.bundled()), Settings.standard(), false);
        tree.listChildren(tree.root, BUDGET);
        return tree;
    }

    @Test
    void theLeastDoubtedMoveIsTheOnlyOneThatWins() {
        // Hensgens found that one reply of the 27 wins here.
        Position start = Position.start(4, 4);
        Position position = start.play(start.parseMove("b1-b3/c2"));
        ProofNode root = listed(position).root;
        root.work = LARGE;
        assertThat(adviser.advise(root, BUDGET)).isBetween(LARGE / 16, LARGE / 4);
        ProofNode best =
                Collections.min(root.children, Comparator.comparingDouble(child -> Adviser.doubt(root, child)));
        assertThat(new Minimax(4, 4).wins(position.play(position.parseMove(Moves.text(best.move)))))
                .isFalse();
        assertThat(best.odds).isNegative();
    }

    @Test
    void smallProofsAndInheritedWorkGetNoAdvice() {
        ProofNode root = listed(Position.start(4, 4)).root;
        root.work = root.inherited = 100 * LARGE;
        root.work += LARGE / 2;
        assertThat(adviser.advise(root, BUDGET)).isZero();
        assertThat(root.children).allMatch(child -> Adviser.doubt(root, child) == 0);
    }

    @Test
    void aDeeperSearchOfAMoveOutranksItsParents() {
        ProofNode root = listed(Position.start(4, 4)).root;
        ProofNode deep = root.children.get(0);
        deep.odds = 7;
        deep.evidence = Long.MAX_VALUE;
        root.work = LARGE;
        adviser.advise(root, BUDGET);
        assertThat(deep.odds).isEqualTo(7);
        assertThat(root.children).allMatch(child -> Float.isFinite(child.odds));
        assertThat(adviser.advise(root, BUDGET))
                .as("asked again with no more work")
                .isZero();
    }
}

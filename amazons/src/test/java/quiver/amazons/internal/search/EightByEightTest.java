package quiver.amazons.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Network;
import quiver.support.Budget;

class EightByEightTest {
    private static final Settings GENERAL = Settings.standard().with(Network.bundled());
    private static final Settings SPECIAL = Settings.standard().with(Network.bundledForEightByEight());

    private static float rating(Settings settings, Board board) {
        return settings.suiting(board).evaluators().get().evaluate(board);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 w, true
            ********/2q2q2/q6q/8/8/Q6Q/8/2Q2Q2 w, true
            **********/*2q2q2*/*8*/*q6q*/*8*/*8*/*Q6Q*/*8*/*2Q2Q2*/********** w, true
            2q2q3/9/q6q1/9/9/Q6Q1/9/2Q2Q3 w, false
            2q2q2/q6q/8/8/Q6Q/2Q2Q2 w, false
            1q2q1/q4q/6/6/Q4Q/1Q2Q1 w, false
            3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w, false
            """)
    void theOpenSquaresChooseTheNetworkUnlessOneIsNamed(String fen, boolean isSpecial) {
        Board board = Board.of(fen);
        assertThat(rating(Settings.standard(), board))
                .isEqualTo(rating(isSpecial ? SPECIAL : GENERAL, board))
                .isNotEqualTo(rating(isSpecial ? GENERAL : SPECIAL, board));
    }

    @Test
    void oneSearchChangesItsNetworkWithTheBoard() {
        TreeSearch search = new TreeSearch(Settings.standard(), 0);
        for (int size : List.of(10, 8, 10)) {
            assertThat(estimate(search, size))
                    .isEqualTo(estimate(new TreeSearch(size == 8 ? SPECIAL : GENERAL, 0), size));
        }
    }

    private static double estimate(TreeSearch search, int size) {
        search.moveTo(Board.of(Position.start(size, size).fen()));
        search.run(Budget.standard().withThreads(1), 200);
        return search.best().logOdds();
    }
}

package quiver.lab.internal.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Network;
import quiver.lab.internal.job.GameJob;
import quiver.support.Budget;

class SelfPlayTest {
    private static boolean wins(Board board) {
        return Arrays.stream(board.legalMoves()).anyMatch(move -> !wins(board.after(move)));
    }

    private static float firstLabelOnEightByEight(List<String> settings) {
        try (GameJob.Table table = new SelfPlay(settings, Position.start(8, 8).fen(), 3, 1).openTable()) {
            Samples samples = new Samples();
            samples.addAll(new GameSamples(table.play(0, Budget.standard().withThreads(1))));
            return samples.load(0, new Batch(), 0);
        }
    }

    @Test
    void stepsBesideAGameOfEightByEightAreLabelledByItsNetwork(@TempDir Path folder) {
        Path network = folder.resolve("8x8.network");
        Network.bundledForEightByEight().write(network);
        assertThat(firstLabelOnEightByEight(List.of()))
                .isEqualTo(firstLabelOnEightByEight(List.of("network=" + network)))
                .isNotEqualTo(firstLabelOnEightByEight(List.of("network=bundled")));
    }

    @Test
    void smallPositionsOfAGameAreLabelledWithTheirTrueResults() {
        int checked = 0;
        try (GameJob.Table table = new SelfPlay(List.of(), Position.start(4, 4).fen(), 40, 1).openTable()) {
            for (int number = 0; number < 30; number++) {
                GameSamples game =
                        new GameSamples(table.play(number, Budget.standard().withThreads(1)));
                Samples samples = new Samples();
                samples.addAll(game);
                for (int i = 0; i < samples.size(); i++) {
                    Batch batch = new Batch();
                    float label = samples.load(i, batch, 0);
                    Board board = new Board();
                    board.emptyLow = batch.empty[0];
                    board.moverLow = batch.mover[0];
                    board.opponentLow = batch.opponent[0];
                    assertThat(board.emptyCount()).isLessThan(8);
                    if (!game.visits().get(i).isEmpty() && board.emptyCount() <= 6) {
                        assertThat(label).isEqualTo(wins(board) ? 1 : 0);
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isGreaterThan(20);
    }
}

package quiver.lab.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.amazons.Position;
import quiver.amazons.internal.player.Pace;
import quiver.lab.internal.job.Cluster;
import quiver.lab.internal.job.LocalRunner;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.Standings;
import quiver.support.Budget;

class SparkRunnerTest {
    @Test
    void gamesLimitedByNodesEqualTheLocalOnes() {
        Match match = new Match(
                "mcts",
                "classic",
                Pace.ofNodes(10),
                Pace.ofNodes(10),
                Position.start(6, 6).fen(),
                2,
                1);
        assertThat(Standings.play(match, 20, null, null, Cluster.installed().runnerFor("local[2]"), Budget.standard())
                        .games())
                .hasSize(20)
                .isEqualTo(Standings.play(match, 20, null, null, new LocalRunner(), Budget.standard())
                        .games());
    }
}

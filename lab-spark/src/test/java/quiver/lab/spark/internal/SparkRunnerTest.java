package quiver.lab.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.amazons.Position;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.proof.Crew;
import quiver.amazons.internal.proof.LongProof;
import quiver.amazons.internal.proof.Task;
import quiver.amazons.internal.verify.Verification;
import quiver.lab.internal.job.Cluster;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.job.LocalRunner;
import quiver.lab.internal.job.Runner;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.match.PlayedGame;
import quiver.lab.internal.match.Standings;
import quiver.lab.internal.match.Tournament;
import quiver.lab.internal.proving.JobCrew;
import quiver.support.BadInputException;
import quiver.support.Budget;

class SparkRunnerTest {
    private static final int GAMES = 20;
    private static final Match SEARCHED = match("mcts", "classic");
    /** Quick also in a JVM that has just started. */
    private static final Match RANDOM = match("random", "random");

    /** A job, but the process that first reaches one game dies there, as by {@code kill -9}. */
    private record Fatal(GameJob job, int fatalGame, File fuse) implements GameJob {
        @Override
        public String description() {
            return job.description();
        }

        @Override
        public int gamesAtOnce() {
            return job.gamesAtOnce();
        }

        @Override
        public Table openTable() {
            Table table = job.openTable();
            return (game, budget) -> {
                if (game == fatalGame && fuse.delete()) {
                    Runtime.getRuntime().halt(137);
                }
                return table.play(game, budget);
            };
        }
    }

    /** Hands the first task back open, so that the workers get the start's moves, however small its proof is. */
    private static final class SplitsFirst implements Crew {
        private final Crew workers;
        private boolean hasSplit;

        SplitsFirst(Crew workers) {
            this.workers = workers;
        }

        @Override
        public int appetite() {
            return workers.appetite();
        }

        @Override
        public void attempt(List<Task> tasks, ObjIntConsumer<ProofAttempt> results, Budget budget) {
            if (hasSplit) {
                workers.attempt(tasks, results, budget);
            } else {
                hasSplit = true;
                results.accept(new ProofAttempt(Answer.OPEN, 0, 1), 0);
            }
        }
    }

    private static Match match(String a, String b) {
        return new Match(a, b, Pace.ofNodes(10), Pace.ofNodes(10), Openings.random(Position.start(6, 6), 2, 1));
    }

    private static List<PlayedGame> played(Match match, Runner runner) {
        return Standings.play(match, GAMES, null, null, runner, Budget.standard())
                .games();
    }

    @Test
    void gamesLimitedByNodesEqualTheLocalOnes() {
        Runner runner = Cluster.installed().runnerFor("local[2]");
        try {
            assertThat(played(SEARCHED, runner)).hasSize(GAMES).isEqualTo(played(SEARCHED, new LocalRunner()));
            Tournament tournament = new Tournament(
                    List.of("mcts", "greedy", "random"),
                    false,
                    Pace.ofNodes(10),
                    Openings.random(Position.start(6, 6), 2, 1));
            assertThat(tournament.play(2, null, runner, Budget.standard()))
                    .hasSize(12)
                    .isEqualTo(tournament.play(2, null, new LocalRunner(), Budget.standard()));
        } finally {
            SparkContext.getOrCreate().stop();
        }
    }

    @Test
    void everyGameArrivesOnceAndAProofEndsThoughWorkersDieMidway(@TempDir Path folder) throws IOException {
        Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
        Files.writeString(Path.of(System.getenv("SPARK_HOME"), "RELEASE"), "");
        Path fuse = Files.createFile(folder.resolve("fuse"));
        SparkConf conf = new SparkConf()
                .setMaster("local-cluster[2,1,512]")
                .setAppName("Quiver")
                .set("spark.executor.memory", "512m")
                .set("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                .set("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.ui.enabled", "false")
                .set("spark.log.level", "OFF");
        List<PlayedGame> games = new ArrayList<>();
        Path proofFuse = Files.createFile(folder.resolve("proof-fuse"));
        Path certificate = folder.resolve("certificate");
        try (JavaSparkContext spark = new JavaSparkContext(conf)) {
            new SparkRunner(spark)
                    .run(
                            new Fatal(RANDOM, 11, fuse.toFile()),
                            IntStream.range(0, GAMES).toArray(),
                            Budget.standard().withTime(Duration.ofMinutes(5)),
                            (game, result) -> games.add(PlayedGame.decode(game, result)));

            Crew workers = new JobCrew((job, tasks, budget, results) ->
                    new SparkRunner(spark).run(new Fatal(job, 5, proofFuse.toFile()), tasks, budget, results));
            Budget budget = Budget.standard().withTime(Duration.ofMinutes(5));
            LongProof proof = new LongProof(
                    Position.start(4, 4).fen(), ForecastNetwork.bundled(), List.of(), false, null, budget);
            assertThat(proof.finish(new SplitsFirst(workers), budget)).isEmpty();
            proof.certify(certificate, 4, budget);
        }
        assertThat(proofFuse).doesNotExist();
        assertThat(Verification.of(certificate, Budget.standard()).flaw()).isNull();
        assertThat(fuse).doesNotExist();
        assertThat(games).hasSize(GAMES).containsExactlyInAnyOrderElementsOf(played(RANDOM, new LocalRunner()));
    }

    @Test
    void aMasterThatDoesNotListenIsBadInput() throws IOException {
        // Bound but not listening, so that nothing else can take the port.
        try (Socket closed = new Socket()) {
            closed.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0));
            String place = "127.0.0.1:" + closed.getLocalPort();
            assertThatThrownBy(() -> Cluster.installed().runnerFor("spark://" + place))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("no master listens", place);
        }
        assertThatThrownBy(() -> Cluster.installed().runnerFor("spark://127.0.0.1:99999"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not HOST:PORT");
    }
}

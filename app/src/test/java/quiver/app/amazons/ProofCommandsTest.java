package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.app.Run.amazons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quiver.app.Run;

class ProofCommandsTest {
    @TempDir
    Path folder;

    private static List<String> settledLines(Path checkpoint) throws IOException {
        return !Files.exists(checkpoint)
                ? List.of()
                : Files.readAllLines(checkpoint).stream()
                        .filter(line -> line.matches("\\S+ \\S+: wins by .*"))
                        .toList();
    }

    @Test
    void aCertificateIsVerifiedAndACutOneGivesStatusOne() throws IOException {
        Path file = folder.resolve("certificate");
        assertThat(amazons("solve --size 4 --certificate", file).answer()).startsWith("Black wins");
        assertThat(amazons("verify --json", file).json())
                .containsEntry("valid", true)
                .containsEntry("fen", "1qq1/q2q/Q2Q/1QQ1 w")
                .containsEntry("winner", "black");
        assertThat(amazons("verify --lang zh", file).answer()).startsWith("证书成立");

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));
        Run cut = amazons("verify --json", file);
        assertThat(cut.status()).isEqualTo(1);
        assertThat(cut.out())
                .containsPattern("\"valid\": ?false")
                .containsPattern("\"winner\": ?null")
                .contains("ends too early");
        assertThat(amazons("verify", folder.resolve("none")).refusal(2)).contains("no such file");
    }

    @Test
    void filesThatCannotBeWrittenAreRefusedBeforeAnyWork() {
        Path nowhere = folder.resolve("missing/file");
        Path file = folder.resolve("file");
        assertThat(amazons("solve --size 6 --certificate", nowhere).refusal(2)).contains("cannot write");
        assertThat(amazons("solve --size 6 --certificate", folder).refusal(2)).contains("cannot write");
        assertThat(amazons("solve --size 6 --checkpoint", nowhere).refusal(2)).contains("cannot write");
        assertThat(amazons("solve --size 6 --checkpoint", file, "--certificate", file)
                        .refusal(2))
                .contains("different files");
        assertThat(amazons("train-prover --out", nowhere).refusal(2)).contains("cannot write");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @Timeout(300)
    void aProofGoesOnFromWhereItWasKilled() throws Exception {
        Path checkpoint = folder.resolve("proof");
        String solve = "solve --size 5x6 --easiest-first --threads 1 --checkpoint";
        var builder = new ProcessBuilder(Stream.of(
                        Stream.of(System.getProperty("java.home") + "/bin/java", "quiver.app.Main", "amazons"),
                        Stream.of(solve.split(" ")),
                        Stream.of(checkpoint.toString()))
                .flatMap(words -> words)
                .toList());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = builder.start();
        try {
            while (settledLines(checkpoint).isEmpty() && process.isAlive()) {
                Thread.sleep(20);
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        List<String> settled = settledLines(checkpoint);
        assertThat(settled).isNotEmpty();
        assertThat(amazons("solve --size 5x6 --time 1ms --checkpoint", checkpoint)
                        .refusal(3))
                .contains(
                        "time limit", settled.size() + " of the", "replies are proved to lose", "continues from there");
        assertThat(settledLines(checkpoint)).containsAll(settled);
    }

    @Test
    void evenAnUntrainedNetworkChangesNoAnswer() {
        Path network = folder.resolve("network");
        assertThat(amazons("train-prover --positions 1 --out", network).answer())
                .startsWith("Saved");
        assertThat(amazons("solve --size 4 --forecast", network).answer()).startsWith("Black wins");
    }

    @Test
    void bothNetworksCanBeFittedToOneBoardAndUsedInItsProof() {
        Path positions = folder.resolve("board.positions");
        Path network = folder.resolve("board.network");
        Path forecast = folder.resolve("board.forecast");
        amazons("selfplay --size 5x4 --games 1000 --nodes 10", positions).answer();
        assertThat(amazons("selfplay --size 4x5 --games 1100 --nodes 10", positions)
                        .refusal(2))
                .contains("board.positions");
        var fit = amazons("train --from bundled --epochs 8 --rate 0.002 --json --out", network, positions)
                .json();
        assertThat((Double) fit.get("heldOutLoss")).isLessThan(0.95 * (Double) fit.get("baselineLoss"));
        amazons("train-prover --size 5x4 --from bundled --positions 1 --out", forecast)
                .answer();
        assertThat(amazons("solve --size 5x4 --set", "network=" + network, "--forecast", forecast)
                        .answer())
                .contains("White to move wins");
    }

    @Test
    void anEstimateSaysWhetherItIsOne() {
        assertThat(amazons("estimate --size 4").answer()).startsWith("Black wins, and the proof took");
        var large =
                amazons("estimate --size 6 --moves a2-d5/e4 --probes 2 --json").json();
        assertThat(large).containsEntry("probes", 2);
        assertThat((Double) large.get("seconds")).isGreaterThan(60);
        assertThat(amazons("estimate").refusal(3)).contains("squares");
        assertThat(amazons("estimate --size 4 --probes 0").refusal(2)).contains("--probes");
    }
}

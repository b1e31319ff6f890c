package quiver.amazons.internal.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ObjIntConsumer;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.Minimax;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.verify.Verification;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;

class ProofTreeTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1);
    private static final ForecastNetwork NETWORK = ForecastNetwork.bundled();
    private static final String FOUR_BY_FOUR = Position.start(4, 4).fen();

    @TempDir
    Path folder;

    /** A cluster at its worst: it settles only small positions, answers backwards and twice, and stops after a while. */
    private static final class Unruly implements Crew {
        private final ProverPool provers = new ProverPool(NETWORK);
        private final int appetite;
        private final int mostEmpty;
        private final int mostTasks;
        private int tasksDone;

        Unruly(int appetite, int mostEmpty, int mostTasks) {
            this.appetite = appetite;
            this.mostEmpty = mostEmpty;
            this.mostTasks = mostTasks;
        }

        Budget budget() {
            return BUDGET.withCancellation(() -> tasksDone >= mostTasks);
        }

        @Override
        public int appetite() {
            return appetite;
        }

        @Override
        public void attempt(List<Task> tasks, ObjIntConsumer<ProofAttempt> results, Budget budget) {
            for (int i = tasks.size() - 1; i >= 0 && !budget.isSpent(); i--) {
                Task task = tasks.get(i);
                ProofAttempt attempt =
                        task.board().emptyCount() > mostEmpty && task.board().canMove()
                                ? new ProofAttempt(Answer.OPEN, 0, 1)
                                : task.attempt(provers, BUDGET);
                results.accept(attempt, i);
                results.accept(attempt, i);
                tasksDone++;
            }
        }
    }

    private Path stoppedProof(int tasks) {
        Path file = folder.resolve("stopped");
        Unruly crew = new Unruly(1, 7, tasks);
        assertThatThrownBy(() -> new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET)
                        .finish(crew, crew.budget()))
                .isInstanceOf(LimitException.class)
                .hasMessageMatching("stopped.*; .*proved to lose.*; that is saved in .*stopped.*");
        return file;
    }

    @ParameterizedTest
    @CsvSource({"1, false", "16, false", "1, true"})
    void aProofThatIsStoppedAgainAndAgainFindsTheWinnerOfMinimax(int appetite, boolean easiestFirst) {
        SplittableRandom random = new SplittableRandom(appetite);
        int stops = 0;
        for (int i = 0; i < 10; i++) {
            Position position = Plain.scattered(5, 4, 2, 9, random);
            Path file = folder.resolve("proof" + i);
            LongProof proof;
            Optional<String> move;
            while (true) {
                Unruly crew = new Unruly(appetite, 6, 60);
                proof = new LongProof(position.fen(), NETWORK, List.of(), easiestFirst, file, BUDGET);
                try {
                    move = proof.finish(crew, crew.budget());
                    break;
                } catch (LimitException stopped) {
                    assertThat(++stops).isLessThan(1000);
                }
            }
            Minimax minimax = new Minimax(5, 4);
            assertThat(move.isPresent()).as(position.fen()).isEqualTo(minimax.wins(position));
            move.ifPresent(text -> assertThat(minimax.wins(position.play(position.parseMove(text))))
                    .isFalse());
            proof.certify(folder.resolve("certificate"), 5, BUDGET);
            assertThat(Verification.of(folder.resolve("certificate"), BUDGET).flaw())
                    .isNull();
        }
        assertThat(stops).isGreaterThan(3);
    }

    @Test
    void aResumedProofRepeatsNoTaskAndAFinishedOneNeedsNone() {
        Path file = stoppedProof(30);
        Unruly rest = new Unruly(1, 7, 1000);
        assertThat(new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET).finish(rest, BUDGET))
                .isEmpty();
        // The start, and one of each pair of its 88 mirrored moves.
        assertThat(30 + rest.tasksDone).isEqualTo(1 + 44);
        Unruly none = new Unruly(1, 7, 0);
        assertThat(new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET).finish(none, none.budget()))
                .isEmpty();
    }

    @Test
    void anAdvisedProofKeepsItsOddsAndEndsRight() throws IOException {
        Path file = folder.resolve("advised");
        ProverPool provers = new ProverPool(NETWORK);
        int[] tasks = {0};
        Crew slowAtFirst = new Crew() {
            @Override
            public int appetite() {
                return 1;
            }

            @Override
            public void attempt(List<Task> given, ObjIntConsumer<ProofAttempt> results, Budget budget) {
                results.accept(
                        ++tasks[0] <= 2
                                ? new ProofAttempt(Answer.OPEN, 0, 1 << 26)
                                : given.get(0).attempt(provers, BUDGET),
                        0);
            }
        };
        Budget few = BUDGET.withCancellation(() -> tasks[0] > 3);
        assertThatThrownBy(() ->
                        new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET).finish(slowAtFirst, few))
                .isInstanceOf(LimitException.class);
        assertThat(Files.readString(file)).containsPattern("start: open .*, odds -\\d");
        LongProof resumed = new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET);
        assertThat(resumed.finish(null, BUDGET)).isEmpty();
        resumed.certify(folder.resolve("certificate"), 4, BUDGET);
        assertThat(Verification.of(folder.resolve("certificate"), BUDGET).flaw())
                .isNull();
    }

    @Test
    void aFewSettledMovesGiveNoEstimate() {
        ProofTree tree =
                new ProofTree(Plain.board(Position.start(4, 4)), new ProverPool(NETWORK), Settings.standard(), false);
        Unruly crew = new Unruly(1, 7, 6);
        tree.grow(crew, () -> {}, crew.budget());
        assertThat(tree.standing().timeLeft()).isNull();
    }

    @Test
    void theStandingCountsMirroredMovesAndEstimatesTheRest() {
        ProverPool provers = new ProverPool(NETWORK);
        ProofTree tree = new ProofTree(Plain.board(Position.start(4, 4)), provers, Settings.standard(), false);
        Unruly crew = new Unruly(1, 7, 41);
        tree.grow(crew, () -> {}, crew.budget());
        ProofStanding standing = tree.standing();
        assertThat(standing.tried()).isNull();
        assertThat(List.of(standing.refuted(), standing.options())).containsExactly(80, 88);
        assertThat(standing.timeLeft()).isNotNull();
    }

    @Test
    void aCheckpointIsReadWithOtherLineEndsAndRefusedOnceChanged() throws IOException {
        Path file = stoppedProof(30);
        String text = Files.readString(file);
        Files.writeString(file, "\ufeff\r\n" + text.replace("\n", " \r\n") + "\r\n");
        Unruly rest = new Unruly(1, 7, 1000);
        new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET).finish(rest, BUDGET);
        assertThat(rest.tasksDone).isEqualTo(15);

        assertRefused(file, text.replaceFirst("wins by \\S+,", "loses,"), FOUR_BY_FOUR, "damaged");
        assertRefused(file, text.substring(0, text.length() / 2), FOUR_BY_FOUR, "damaged");
        assertRefused(file, text.replace("proof 1", "proof 2"), FOUR_BY_FOUR, "format version 2");
        assertRefused(file, "my notes", FOUR_BY_FOUR, "not a Quiver proof");
        assertRefused(file, text, Position.start(5, 4).fen(), "another position: " + FOUR_BY_FOUR);
    }

    @Test
    void anOpenPositionWhoseMovesAllLoseIsLost() throws IOException {
        Path file = stoppedProof(30);
        new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET).finish(new Unruly(1, 7, 1000), BUDGET);
        String text = Files.readString(file)
                .replace("start: loses", "start: open 20.0 20.0")
                .replaceFirst("end \\w+\n", "");
        assertThat(text).contains("start: open");
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        Files.writeString(file, text + "end %08x\n".formatted(checksum.getValue()));
        Unruly rest = new Unruly(1, 7, 1000);
        assertThat(new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, file, BUDGET).finish(rest, BUDGET))
                .isEmpty();
        assertThat(rest.tasksDone).isZero();
    }

    private static void assertRefused(Path file, String text, String fen, String reason) throws IOException {
        Files.writeString(file, text);
        assertThatThrownBy(() -> new LongProof(fen, NETWORK, List.of(), false, file, BUDGET))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
        assertThat(file).hasContent(text);
    }

    @Test
    void aFalseResultFromACrewGetsNoCertificate() {
        LongProof proof = new LongProof(FOUR_BY_FOUR, NETWORK, List.of(), false, null, BUDGET);
        Crew liar = new Crew() {
            @Override
            public int appetite() {
                return 1;
            }

            @Override
            public void attempt(List<Task> tasks, ObjIntConsumer<ProofAttempt> results, Budget budget) {
                results.accept(new ProofAttempt(Answer.YES, tasks.get(0).board().legalMoves()[0], 1), 0);
            }
        };
        assertThat(proof.finish(liar, BUDGET)).isPresent();
        Path file = folder.resolve("certificate");
        assertThatThrownBy(() -> proof.certify(file, 4, BUDGET)).hasMessageContaining("taken as won is lost");
        assertThat(file).doesNotExist();
    }
}

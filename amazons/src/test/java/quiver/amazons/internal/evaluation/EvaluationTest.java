package quiver.amazons.internal.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.amazons.Piece;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.search.Settings;

class EvaluationTest {
    private static final int NEVER = 1000;
    private static final Network NETWORK = Network.bundled();
    private final SplittableRandom random = new SplittableRandom(1);

    private static List<Function<Kernel, Evaluator>> evaluations() {
        return List.of(
                kernel -> new ClassicEvaluator(key -> Settings.parameter(key).standard(), kernel),
                kernel -> new LearnedEvaluator(NETWORK, kernel));
    }

    private Position[] fill(Batch batch) {
        Position[] positions = new Position[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            positions[lane] = Plain.randomPosition(random);
            batch.set(lane, Plain.board(positions[lane]));
        }
        return positions;
    }

    private static Map<Square, Integer> distances(Position position, Side side, int range) {
        Map<Square, Integer> distances = new HashMap<>();
        position.squares().forEach(square -> distances.put(square, position.at(square) == side.amazon() ? 0 : NEVER));
        ArrayDeque<Square> queue = new ArrayDeque<>(position.squares().stream()
                .filter(square -> distances.get(square) == 0)
                .toList());
        for (Square from = queue.poll(); from != null; from = queue.poll()) {
            for (Square to : Plain.slides(position, from, range)) {
                if (distances.get(to) == NEVER) {
                    distances.put(to, distances.get(from) + 1);
                    queue.add(to);
                }
            }
        }
        return distances;
    }

    private static void assertPlane(long[] plane, int lane, Position position, Predicate<Square> expected) {
        List<Square> empty = position.squares().stream()
                .filter(square -> position.at(square) == Piece.NONE)
                .toList();
        assertThat(empty.stream()
                        .filter(square -> Cells.contains(plane[lane], plane[lane + LANES], Plain.cell(square)))
                        .toList())
                .as(position.fen())
                .isEqualTo(empty.stream().filter(expected).toList());
    }

    @Test
    void surveysAgreeWithBreadthFirstSearch() {
        for (Kernel kernel : List.of(new ScalarKernel(), Kernel.fastest())) {
            Survey survey = new Survey(kernel);
            Batch batch = new Batch();
            for (int round = 0; round < 25; round++) {
                Position[] positions = fill(batch);
                survey.take(batch);
                for (int lane = 0; lane < LANES; lane++) {
                    assertArmy(survey.mover, lane, positions[lane], positions[lane].sideToMove());
                    assertArmy(
                            survey.opponent,
                            lane,
                            positions[lane],
                            positions[lane].sideToMove().opponent());
                }
            }
        }
    }

    private static void assertArmy(Survey.Army army, int lane, Position position, Side side) {
        var queen = distances(position, side, 10);
        var otherQueen = distances(position, side.opponent(), 10);
        var king = distances(position, side, 1);
        var otherKing = distances(position, side.opponent(), 1);
        for (int layer = 0; layer < 3; layer++) {
            int distance = layer + 1;
            assertPlane(army.byQueen[layer], lane, position, square -> queen.get(square) <= distance);
            assertPlane(army.byKing[layer], lane, position, square -> king.get(square) <= distance);
        }
        assertPlane(army.ever, lane, position, square -> queen.get(square) < NEVER);
        assertPlane(army.queenLead, lane, position, square -> queen.get(square) < otherQueen.get(square));
        assertPlane(army.queenSafe, lane, position, square -> queen.get(square) + 2 <= otherQueen.get(square));
        assertPlane(army.kingLead, lane, position, square -> king.get(square) < otherKing.get(square));
        assertPlane(army.kingSafe, lane, position, square -> king.get(square) + 3 <= otherKing.get(square));
    }

    @Test
    void theVectorKernelAgreesExactlyWithItsScalarTwinInAnyLane() {
        assertThat(Kernel.fastest().name()).startsWith("vector-");
        for (var evaluation : evaluations()) {
            Evaluator vector = evaluation.apply(Kernel.fastest());
            Evaluator scalar = evaluation.apply(new ScalarKernel());
            Batch batch = new Batch();
            float[] results = new float[LANES];
            for (int round = 0; round < 40; round++) {
                Position[] positions = fill(batch);
                vector.evaluate(batch, results);
                for (int lane = 0; lane < LANES; lane++) {
                    assertThat(results[lane])
                            .as(positions[lane].fen())
                            .isEqualTo(scalar.evaluate(Plain.board(positions[lane])));
                }
            }
        }
    }

    @Test
    void theLearnedEvaluationIsTheSameOnATurnedBoard() {
        Evaluator evaluator = new LearnedEvaluator(NETWORK, new ScalarKernel());
        for (int i = 0; i < 100; i++) {
            Board board = Plain.board(Position.start());
            Position position = Position.start();
            for (int ply = random.nextInt(50); ply > 0 && board.canMove(); ply--) {
                int move = board.randomMove(random);
                board.play(move);
                position = position.play(Plain.move(move));
            }
            Position turned = position;
            for (Square square : position.squares()) {
                turned = turned.with(new Square(square.rank(), 9 - square.file()), position.at(square));
            }
            assertThat(evaluator.evaluate(Plain.board(turned))).isEqualTo(evaluator.evaluate(board));
        }
    }

    @Test
    void bothEvaluationsFavourTheSideWithMoreRoom() {
        for (var evaluation : evaluations()) {
            Evaluator evaluator = evaluation.apply(new ScalarKernel());
            assertThat(evaluator.evaluate(Plain.board(Position.fromFen("q1*4/2*4/2*3Q w"))))
                    .isGreaterThan(1);
            assertThat(evaluator.evaluate(Plain.board(Position.fromFen("q1*4/2*4/2*3Q b"))))
                    .isLessThan(-1);
            assertThat(evaluator.evaluate(Plain.board(Position.fromFen("Qq1 w"))))
                    .isEqualTo(Evaluator.LOST);
        }
    }

    @Test
    void aNetworkFileReadsBackAndDamageIsNoticed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.network");
        NETWORK.write(file);
        assertThat(Network.read(file).rows).isEqualTo(NETWORK.rows);
        byte[] bytes = Files.readAllBytes(file);
        assertThat(bytes.length).isLessThan(4 << 20);
        bytes[1000] ^= 1;
        Files.write(file, bytes);
        assertThatThrownBy(() -> Network.read(file)).hasMessageContaining("checksum");
        Files.write(file, Arrays.copyOf(bytes, 500));
        assertThatThrownBy(() -> Network.read(file)).hasMessageContaining("ends too early");
    }
}

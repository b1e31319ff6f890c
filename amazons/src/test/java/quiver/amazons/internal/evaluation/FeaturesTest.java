package quiver.amazons.internal.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.amazons.Piece;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.Square;
import quiver.amazons.internal.board.Cells;

/** The network's planes, against their definitions square by square. */
class FeaturesTest {
    private static final int[][] RING = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

    private final SplittableRandom random = new SplittableRandom(2);
    private final Batch batch = new Batch();
    private final Position[] positions = new Position[LANES];
    private final Terrain terrain = new Terrain();

    private void draw() {
        for (int lane = 0; lane < LANES; lane++) {
            positions[lane] = Plain.randomPosition(random);
            batch.set(lane, Plain.board(positions[lane]));
        }
        terrain.classify(batch);
    }

    private static boolean has(long[] plane, int lane, Square square) {
        return Cells.contains(plane[lane], plane[lane + LANES], Plain.cell(square));
    }

    private void assertPlane(long[] plane, int lane, Predicate<Square> expected) {
        assertThat(positions[lane].squares())
                .as(positions[lane].fen())
                .filteredOn(square -> positions[lane].at(square) == Piece.NONE)
                .allMatch(square -> has(plane, lane, square) == expected.test(square));
    }

    private static boolean isOpen(Position position, Square centre, int direction) {
        int file = centre.file() + RING[direction % 8][0];
        int rank = centre.rank() + RING[direction % 8][1];
        return file >= 0
                && rank >= 0
                && file < position.width()
                && rank < position.height()
                && position.at(new Square(file, rank)) != Piece.ARROW;
    }

    private static List<Integer> openNeighbours(Position position, Square centre) {
        return IntStream.range(0, 8)
                .filter(i -> isOpen(position, centre, i))
                .boxed()
                .toList();
    }

    private static long blocks(Position position, Square centre) {
        return IntStream.of(0, 2, 4, 6)
                .filter(i -> IntStream.range(i, i + 3).allMatch(j -> isOpen(position, centre, j)))
                .count();
    }

    private static boolean hangTogether(List<Integer> neighbours) {
        Set<Integer> group = new HashSet<>(neighbours.stream().limit(1).toList());
        for (int pass = 0; pass < 8; pass++) {
            for (int a : neighbours) {
                if (group.stream()
                        .anyMatch(
                                b -> Math.abs(RING[a][0] - RING[b][0]) < 2 && Math.abs(RING[a][1] - RING[b][1]) < 2)) {
                    group.add(a);
                }
            }
        }
        return group.size() == neighbours.size();
    }

    @Test
    void terrainFollowsEachSquaresNeighbours() {
        for (int round = 0; round < 20; round++) {
            draw();
            for (int lane = 0; lane < LANES; lane++) {
                Position position = positions[lane];
                assertPlane(
                        terrain.deadEnds,
                        lane,
                        square -> openNeighbours(position, square).size() < 2);
                assertPlane(terrain.gaps, lane, square -> !hangTogether(openNeighbours(position, square)));
                assertPlane(terrain.roomy, lane, square -> blocks(position, square) >= 1);
                assertPlane(terrain.airy, lane, square -> blocks(position, square) >= 2);
            }
        }
    }

    @Test
    void kernelsFloodCompareAndCountAsPlainLoopsDo() {
        for (Kernel kernel : List.of(new ScalarKernel(), Kernel.fastest())) {
            for (int round = 0; round < 10; round++) {
                draw();
                long[] flooded = Kernel.newPlane();
                kernel.flood(batch.mover, terrain.broad, flooded);
                long[][] planes = {flooded, terrain.roomy, terrain.airy};
                long[] sole = Kernel.newPlane();
                kernel.keepSole(planes, planes.length, sole);
                long[] counts = new long[LANES];
                kernel.count(planes, 1, counts);
                IntStream.range(0, LANES).forEach(lane -> {
                    Set<Square> reached = walk(lane);
                    assertPlane(flooded, lane, reached::contains);
                    assertPlane(
                            sole,
                            lane,
                            square -> IntStream.range(0, planes.length)
                                            .filter(i -> has(planes[i], lane, square))
                                            .count()
                                    == 1);
                    assertThat(counts[lane])
                            .isEqualTo(reached.stream()
                                    .filter(square -> has(terrain.roomy, lane, square))
                                    .count());
                });
            }
        }
    }

    private Set<Square> walk(int lane) {
        Position position = positions[lane];
        Set<Square> reached = new HashSet<>(position.squares());
        reached.removeIf(square -> position.at(square) != position.sideToMove().amazon());
        while (reached.addAll(reached.stream()
                .flatMap(from -> Plain.slides(position, from, 1).stream())
                .filter(square -> has(terrain.broad, lane, square))
                .toList())) {
            // Until nothing is new.
        }
        return reached;
    }

    @Test
    void gradesRiseWithTheCountInBothKernels() {
        for (Kernel kernel : List.of(new ScalarKernel(), Kernel.fastest())) {
            for (int count = 0; count <= 100; count++) {
                long[] counts = new long[2 * LANES];
                counts[3] = count;
                counts[LANES + 3] = 100L - count;
                kernel.gradePairs(counts, 0, 2);
                assertThat(counts[3]).isEqualTo(grade(count) * Kernel.GRADES + grade(100 - count));
            }
        }
    }

    private static long grade(int count) {
        return IntStream.of(1, 2, 3, 4, 5, 7, 9, 13, 17, 21, 27, 35, 43)
                .filter(least -> least <= count)
                .count();
    }
}

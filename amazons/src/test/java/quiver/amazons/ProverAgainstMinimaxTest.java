package quiver.amazons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.Budget;

/** Boards large enough for the prover's bounds and tables to matter, against a search that has only the rules. */
class ProverAgainstMinimaxTest {
    /** Minimax on at most 21 squares, each a bit. It shares no code with the engine, and bounds nothing. */
    private static final class Minimax {
        private record Child(int amazons, int empty, int opponentsLead) {}

        private final int width;
        private final int height;
        private final Map<Long, Boolean> known = new HashMap<>();

        Minimax(int width, int height) {
            this.width = width;
            this.height = height;
        }

        boolean wins(Position position) {
            Side side = position.sideToMove();
            return wins(
                    bits(position, side.amazon()),
                    bits(position, side.opponent().amazon()),
                    bits(position, Piece.NONE));
        }

        private int bits(Position position, Piece piece) {
            return position.squares().stream()
                    .filter(square -> position.at(square) == piece)
                    .mapToInt(square -> 1 << (square.rank() * width + square.file()))
                    .sum();
        }

        private boolean wins(int mover, int opponent, int empty) {
            // Multiplying by an odd number loses nothing, and spreads the keys over the table.
            long key = ((long) mover << 42 | (long) opponent << 21 | empty) * 0x9E3779B97F4A7C15L;
            Boolean won = known.get(key);
            if (won == null) {
                won = hasWinningMove(mover, opponent, empty);
                known.put(key, won);
            }
            return won;
        }

        private boolean hasWinningMove(int mover, int opponent, int empty) {
            List<Child> children = new ArrayList<>();
            for (int amazons = mover; amazons != 0; amazons &= amazons - 1) {
                int from = Integer.lowestOneBit(amazons);
                for (int landings = slides(from, empty); landings != 0; landings &= landings - 1) {
                    int step = from | Integer.lowestOneBit(landings);
                    for (int arrows = slides(step ^ from, empty ^ step); arrows != 0; arrows &= arrows - 1) {
                        int left = empty ^ step ^ Integer.lowestOneBit(arrows);
                        children.add(new Child(mover ^ step, left, reach(opponent, left) - reach(mover ^ step, left)));
                    }
                }
            }
            // The order only saves time: every move is tried until one wins.
            children.sort(Comparator.comparingInt(Child::opponentsLead));
            return children.stream().anyMatch(child -> !wins(opponent, child.amazons(), child.empty()));
        }

        private int reach(int amazons, int empty) {
            int reached = 0;
            for (int rest = amazons; rest != 0; rest &= rest - 1) {
                reached |= slides(Integer.lowestOneBit(rest), empty);
            }
            return Integer.bitCount(reached);
        }

        private int slides(int from, int empty) {
            int start = Integer.numberOfTrailingZeros(from);
            int reached = 0;
            for (int direction = 0; direction < 9; direction++) {
                int file = start % width;
                int rank = start / width;
                while (direction != 4) {
                    file += direction % 3 - 1;
                    rank += direction / 3 - 1;
                    if (file < 0
                            || file >= width
                            || rank < 0
                            || rank >= height
                            || (empty >> (rank * width + file) & 1) == 0) {
                        break;
                    }
                    reached |= 1 << (rank * width + file);
                }
            }
            return reached;
        }
    }

    private static Position scattered(int width, int height, int amazonsEach, int empty, SplittableRandom random) {
        Position position = Position.empty(width, height);
        List<Square> free = new ArrayList<>(position.squares());
        for (int placed = 0; free.size() > empty; placed++) {
            Piece amazon = placed % 2 == 0 ? Piece.WHITE_AMAZON : Piece.BLACK_AMAZON;
            position = position.with(
                    free.remove(random.nextInt(free.size())), placed < 2 * amazonsEach ? amazon : Piece.ARROW);
        }
        return position.withSideToMove(random.nextBoolean() ? Side.WHITE : Side.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"5, 4, 2, 12, 4", "10, 2, 2, 13, 12", "5, 4, 1, 14, 10", "7, 3, 1, 16, 2"})
    void winnersAndWinningMovesAgree(int width, int height, int amazonsEach, int empty, int positions) {
        SplittableRandom random = new SplittableRandom(empty);
        Engine engine = new Engine();
        for (int i = 0; i < positions; i++) {
            Position position = scattered(width, height, amazonsEach, empty, random);
            Minimax minimax = new Minimax(width, height);
            Budget budget = Budget.standard().withThreads(1 + i % 2);
            boolean won = minimax.wins(position);
            Analysis proof = engine.solve(position, budget);
            assertThat(proof.winChance()).as(position.fen()).isEqualTo(won ? 1 : 0);
            if (won) {
                Position lost = position.play(proof.best().orElseThrow());
                assertThat(minimax.wins(lost)).as(lost.fen()).isFalse();
                assertThat(new Engine().solve(lost, budget).winChance())
                        .as(lost.fen())
                        .isZero();
            }
        }
    }
}

package quiver.amazons.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.support.Budget;

class TerritoriesTest {
    private final Territories territories = new Territories();

    private Range fill(Board room) {
        return territories.fill(room, Budget.standard(), Long.MAX_VALUE);
    }

    private static Board folded(Board board) {
        Board folded = new Board();
        new Symmetry().fold(board, folded);
        return folded;
    }

    private static Set<Board> shapes(int size) {
        Set<Board> shapes = new TreeSet<>(Board::compare);
        if (size == 1) {
            shapes.add(Plain.board(Position.fromFen("1")));
            return shapes;
        }
        int[] cells = new int[Cells.COUNT];
        for (Board smaller : shapes(size - 1)) {
            Board moved = new Board();
            for (int i = Cells.list(smaller.emptyLow, smaller.emptyHigh, cells) - 1; i >= 0; i--) {
                toggleEmpty(moved, Cells.of(Cells.file(cells[i]) + 1, Cells.rank(cells[i]) + 1));
            }
            for (int square = 0; square < 100; square++) {
                int cell = Cells.of(square % 10, square / 10);
                if (!Cells.contains(moved.emptyLow, moved.emptyHigh, cell)
                        && (Cells.besideLow(cell) & moved.emptyLow | Cells.besideHigh(cell) & moved.emptyHigh) != 0) {
                    shapes.add(folded(toggleEmpty(moved.copy(), cell)));
                }
            }
        }
        return shapes;
    }

    private static Board toggleEmpty(Board board, int cell) {
        board.emptyLow ^= Cells.low(cell);
        board.emptyHigh ^= Cells.high(cell);
        return board;
    }

    private static Board withAmazon(Board board, int cell) {
        board.moverLow |= Cells.low(cell);
        board.moverHigh |= Cells.high(cell);
        return toggleEmpty(board, cell);
    }

    /** The counts are Müller and Tegos's. */
    @ParameterizedTest
    @CsvSource({"3,5,2,0,0", "4,22,2,1,0", "5,94,37,0,0", "6,524,236,23,0", "7,3031,2238,101,5", "8,18769,16442,1111,12"
    })
    void countsDefectiveTerritoriesAsPublished(int size, int shapeCount, int byOne, int byTwo, int byThree) {
        // Their shapes fit a box of area 56, which leaves out one of size 8: the long diagonal.
        Set<Board> shapes = shapes(size);
        shapes.removeIf(shape -> Cells.contains(shape.emptyLow, shape.emptyHigh, Cells.of(7, 7))
                || Cells.contains(shape.emptyLow, shape.emptyHigh, Cells.of(0, 7)));
        Set<Board> rooms = new TreeSet<>(Board::compare);
        int[] cells = new int[Cells.COUNT];
        for (Board shape : shapes) {
            for (int i = Cells.list(shape.emptyLow, shape.emptyHigh, cells) - 1; i >= 0; i--) {
                rooms.add(folded(withAmazon(shape.copy(), cells[i])));
            }
        }
        int[] byDefect = new int[4];
        rooms.forEach(room -> byDefect[size - 1 - fill(room).least()]++);
        assertThat(shapes).hasSize(shapeCount);
        assertThat(byDefect).endsWith(byOne, byTwo, byThree);
    }

    private static int longestPlay(Board board, Map<Board, Integer> known) {
        Integer length = known.get(board);
        if (length == null) {
            length = Arrays.stream(board.legalMoves())
                    .map(move -> 1 + longestPlay(after(board, move), known))
                    .max()
                    .orElse(0);
            known.put(board, length);
        }
        return length;
    }

    private static Board after(Board board, int move) {
        Board next = board.copy();
        next.play(move);
        next.pass();
        return next;
    }

    @Test
    void agreesWithBruteForceForSeveralAmazons() {
        SplittableRandom random = new SplittableRandom(1);
        int defective = 0;
        for (int i = 0; i < 1500; i++) {
            Board board = new Board();
            int[] squares =
                    random.ints(0, 25).distinct().limit(random.nextInt(6, 11)).toArray();
            for (int j = 0; j < squares.length; j++) {
                int cell = Cells.of(squares[j] % 5, 3 + squares[j] / 5);
                toggleEmpty(board, cell);
                if (j <= i % 3) {
                    withAmazon(board, cell);
                }
            }
            for (Board room : Rooms.of(board)) {
                Map<Board, Integer> known = new TreeMap<>(Board::compare);
                int length = longestPlay(room, known);
                assertThat(fill(room)).isEqualTo(new Range(length, length));
                assertThat(known.get(after(room, territories.firstMove(room, length))))
                        .isEqualTo(length - 1);
                defective += length < room.emptyCount() ? 1 : 0;
            }
        }
        assertThat(defective).isGreaterThan(50);
    }

    @ParameterizedTest
    @CsvSource({
        "Q9/10/10/10/10/10/10/10/10/10,99",
        "Q8Q/10/2*4*2/10/4**4/4**4/10/2*4*2/10/Q8Q,88",
        "1*1*1*1*1*/10/10/4Q5/10/*1*1*1*1*1,49"
    })
    void fillsLargeTerritoriesInFewNodes(String fen, int length) {
        assertThat(territories.fill(Plain.board(Position.fromFen(fen)), Budget.standard(), 5000))
                .isEqualTo(new Range(length, length));
    }
}

package quiver.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.internal.board.Board;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.Outcome;
import quiver.theory.partizan.internal.ValueStore;

class ExactTest {
    private static final Budget ONE_THREAD = Budget.standard().withThreads(1);
    private final Engine engine = new Engine();
    private final Map<Integer, Map<Board, Boolean>> wins = new HashMap<>();

    private boolean wins(Position position, int freeMoves) {
        return wins(Plain.board(position), freeMoves);
    }

    /** Plain minimax, with free moves for the mover or, if negative, for the opponent. */
    private boolean wins(Board board, int freeMoves) {
        Map<Board, Boolean> table = wins.computeIfAbsent(freeMoves, count -> new TreeMap<>(Board::compare));
        Boolean known = table.get(board);
        if (known == null) {
            known = Arrays.stream(board.legalMoves()).anyMatch(move -> !wins(after(board, move), -freeMoves))
                    || freeMoves > 0 && !wins(passed(board), 1 - freeMoves);
            table.put(board, known);
        }
        return known;
    }

    private static Board after(Board board, int move) {
        Board next = board.copy();
        next.play(move);
        return next;
    }

    private static Board passed(Board board) {
        Board next = board.copy();
        next.pass();
        return next;
    }

    private static Position passed(Position position) {
        return position.withSideToMove(position.sideToMove().opponent());
    }

    /** A few empty squares and amazons, mostly joined up, anywhere on the full board. */
    private static Position smallPosition(SplittableRandom random, int empty) {
        Position position = Position.fromFen(String.join("/", Collections.nCopies(10, "**********")));
        List<Piece> pieces = new ArrayList<>(Collections.nCopies(empty, Piece.NONE));
        for (int i = random.nextInt(2, 6); i > 0; i--) {
            pieces.add(
                    random.nextInt(pieces.size()),
                    i == 1 || i > 2 && random.nextBoolean() ? Piece.WHITE_AMAZON : Piece.BLACK_AMAZON);
        }
        List<Square> used = new ArrayList<>(List.of(new Square(random.nextInt(10), random.nextInt(10))));
        while (!pieces.isEmpty()) {
            Square near = used.get(random.nextBoolean() ? used.size() - 1 : random.nextInt(used.size()));
            int range = random.nextInt(12) == 0 ? 3 : 1;
            Square square = new Square(
                    Math.max(0, Math.min(9, near.file() + random.nextInt(-range, range + 1))),
                    Math.max(0, Math.min(9, near.rank() + random.nextInt(-range, range + 1))));
            if (position.at(square) == Piece.ARROW) {
                position = position.with(square, pieces.remove(pieces.size() - 1));
                used.add(square);
            }
        }
        return position.withSideToMove(random.nextBoolean() ? Side.WHITE : Side.BLACK);
    }

    @Test
    void winnersMarginsAndMovesAgreeWithMinimax() {
        SplittableRandom random = new SplittableRandom(1);
        int zugzwangs = 0;
        for (int i = 0; i < 3000; i++) {
            wins.clear();
            Position position = smallPosition(random, random.nextInt(1, i % 10 == 0 ? 10 : 8));
            Analysis proof = engine.solve(position, ONE_THREAD);
            boolean won = wins(position, 0);
            assertThat(proof.winChance()).as(position.fen()).isEqualTo(won ? 1 : 0);
            assertThat(won && wins(position.play(proof.best().orElseThrow()), 0))
                    .as(position.fen())
                    .isFalse();
            Analysis analysis = engine.analyse(position, ONE_THREAD);
            int margin = analysis.margin().orElseThrow();
            assertThat(analysis.isMarginExact()).as(position.fen()).isTrue();
            assertThat(List.of(wins(position, 1 - margin), wins(position, -margin)))
                    .as(position.fen())
                    .containsExactly(true, false);
            assertThat(won && wins(position.play(analysis.best().orElseThrow()), margin - 1))
                    .as(position.fen())
                    .isFalse();
            boolean bothCanMove =
                    position.winner().isEmpty() && passed(position).winner().isEmpty();
            zugzwangs += bothCanMove
                            && position.legalMoves().stream().allMatch(move -> wins(position.play(move), margin - 1))
                    ? 1
                    : 0;
        }
        assertThat(zugzwangs)
                .as("positions where a free move is better than any real one")
                .isPositive();
    }

    /** Contested rooms of one to four empty squares, each within a block of its own. */
    private static Position separateRooms(SplittableRandom random, int rooms) {
        Position position = Position.fromFen(String.join("/", Collections.nCopies(10, "**********")));
        for (int room = 0; room < rooms; room++) {
            List<Piece> pieces = new ArrayList<>(List.of(Piece.WHITE_AMAZON, Piece.BLACK_AMAZON));
            pieces.addAll(Collections.nCopies(random.nextInt(1, 5), Piece.NONE));
            pieces.addAll(Collections.nCopies(8 - pieces.size(), Piece.ARROW));
            for (int at = 0; at < 8; at++) {
                position = position.with(
                        new Square(room % 2 * 5 + at % 4, room / 2 * 3 + at / 4),
                        pieces.remove(random.nextInt(pieces.size())));
            }
        }
        return position;
    }

    @Test
    void marginsOfSeveralContestedRoomsAgreeWithTheSumOfTheirValues() {
        SplittableRandom random = new SplittableRandom(4);
        for (int i = 0; i < 1000; i++) {
            Position position = separateRooms(random, 2 + i % 4);
            Analysis analysis = engine.analyse(position, ONE_THREAD);
            int margin = analysis.margin().orElseThrow();
            GameValue value = total(position);
            assertThat(value.plus(GameValue.of(Dyadic.of(-margin))).outcome())
                    .as(position.fen())
                    .isIn(Outcome.R, Outcome.P);
            assertThat(value.plus(GameValue.of(Dyadic.of(1 - margin))).outcome())
                    .as(position.fen())
                    .isIn(Outcome.L, Outcome.N);
            if (margin > 0) {
                assertThat(total(position.play(analysis.best().orElseThrow())).outcome())
                        .as(position.fen())
                        .isIn(Outcome.L, Outcome.P);
            }
        }
    }

    @Test
    void threadsAndATinyTableChangeNoAnswer() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 12; i++) {
            Position position = Position.start(5, 4);
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
            assertThat(new Engine()
                            .solve(position, Budget.standard().withThreads(3).withMemory(1))
                            .winChance())
                    .isEqualTo(engine.solve(position, ONE_THREAD).winChance());
        }
    }

    @ParameterizedTest
    @CsvSource({"4,4,0", "5,4,1", "4,5,0", "5,5,1"})
    void solvesTheSmallBoards(int width, int height, int chance) {
        assertThat(engine.solve(Position.start(width, height), Budget.standard())
                        .winChance())
                .isEqualTo(chance);
    }

    @Test
    void aProofThatIsOutOfReachIsRefused() {
        assertThatThrownBy(() -> engine.solve(Position.start(), ONE_THREAD)).isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> engine.solve(Position.start(6, 6), ONE_THREAD.withTime(Duration.ofMillis(50))))
                .hasMessageContaining("time limit");
        assertThatThrownBy(() -> Room.allOf(Position.start(), ONE_THREAD)).hasMessageContaining("92 empty squares");
    }

    @Test
    void aProvedWinIsNeverLostEvenWithNoTimeToThink() {
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Engine opponent = new Engine();
            Position position = Position.start(7, 7);
            position = position.play(position.legalMoves().get(random.nextInt(500)));
            Side promised = null;
            while (position.winner().isEmpty()) {
                Engine player = position.sideToMove() == Side.WHITE ? engine : opponent;
                Analysis analysis =
                        player.analyse(position, ONE_THREAD, position.sideToMove() == promised ? 1 : 100, 1);
                promised = promised == null && analysis.isProved() && analysis.winChance() == 1
                        ? position.sideToMove()
                        : promised;
                assertThat(position.sideToMove() != promised || analysis.isProved())
                        .as(position.fen())
                        .isTrue();
                position = position.play(analysis.best().orElseThrow());
            }
            assertThat(position.winner()).contains(promised);
        }
    }

    private static GameValue total(Position position) {
        return Room.allOf(position, ONE_THREAD).stream()
                .map(Room::atLeast)
                .reduce(GameValue.of(Dyadic.of(0)), GameValue::plus);
    }

    private static int plainValue(Board board, ValueStore store, Map<Board, Integer> known) {
        Integer value = known.get(board);
        if (value == null) {
            value = store.make(
                    Arrays.stream(board.legalMoves())
                            .map(move -> plainValue(passed(after(board, move)), store, known))
                            .toArray(),
                    Arrays.stream(passed(board).legalMoves())
                            .map(move -> plainValue(after(passed(board), move), store, known))
                            .toArray());
            known.put(board, value);
        }
        return value;
    }

    @Test
    void theSumOfTheRoomsIsTheValueOfTheWholeBoard() {
        SplittableRandom random = new SplittableRandom(3);
        ValueStore store = new ValueStore(ONE_THREAD);
        for (int i = 0; i < 1000; i++) {
            Position position = smallPosition(random, random.nextInt(1, 7)).withSideToMove(Side.WHITE);
            wins.clear();
            GameValue value = total(position);
            assertThat(value)
                    .as(position.fen())
                    .isEqualTo(store.value(plainValue(Plain.board(position), store, new TreeMap<>(Board::compare))));
            assertThat(List.of(Outcome.L, Outcome.N).contains(value.outcome())).isEqualTo(wins(position, 0));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Q.q;*",
                "Q..q;+-1",
                "q./Qx/.x;1/2",
                "..x/qQ./x.x;1/8",
                ".xxxxxx/xqQ..../.xxxxxx;3",
                ".xx./Qx.x/xqxx/.xxx;-1",
                "Q.x..Q/xxxxxx/q...xx;0"
            })
    void knowsPublishedValues(String fen, String value) {
        assertThat(total(Position.fromFen(fen))).isEqualTo(GameValue.parse(value));
    }

    @Test
    void aLostSideStillFillsItsTerritoryCompletely() {
        Position position = Position.fromFen("Q2*6/1*1*2q3/3*6/*1**6/2**6 w");
        int moves = 0;
        int margin = engine.analyse(position, ONE_THREAD).margin().orElseThrow();
        for (; position.winner().isEmpty(); moves++) {
            Analysis analysis = engine.analyse(position, ONE_THREAD);
            assertThat(analysis.simulations()).isEqualTo(1);
            position = passed(position.play(analysis.best().orElseThrow()));
        }
        assertThat(moves).isEqualTo(10).isEqualTo(margin + 29);
    }
}

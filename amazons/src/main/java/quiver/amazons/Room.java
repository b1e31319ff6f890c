package quiver.amazons;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.exact.Range;
import quiver.amazons.internal.exact.RoomValues;
import quiver.amazons.internal.exact.Rooms;
import quiver.amazons.internal.exact.Territories;
import quiver.support.Budget;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.ValueStore;

/** A part of a position that no move elsewhere can affect, and its value. A position is the sum of its rooms. */
public final class Room {
    private final List<Square> squares;
    private final int emptySquares;
    private final @Nullable Side owner;
    private final GameValue atLeast;
    private final GameValue atMost;

    private Room(Board board, GameValue atLeast, GameValue atMost) {
        int[] cells = new int[Cells.COUNT];
        int count = Cells.list(
                board.emptyLow | board.moverLow | board.waiterLow,
                board.emptyHigh | board.moverHigh | board.waiterHigh,
                cells);
        squares = Arrays.stream(cells, 0, count).mapToObj(Cells::square).toList();
        emptySquares = board.emptyCount();
        owner = Rooms.isContested(board) ? null : board.canMove() ? Side.WHITE : Side.BLACK;
        this.atLeast = atLeast;
        this.atMost = atMost;
    }

    /**
     * Splits a position into the rooms where a move can be made, and values them; White is Left. If the budget ends in
     * a contested room, this throws {@code LimitException}; a territory is then given with bounds.
     */
    public static List<Room> allOf(Position position, Budget budget) {
        List<Board> boards = Rooms.of(Board.of(position.withSideToMove(Side.WHITE)));
        boards.forEach(RoomValues::refuseIfTooLarge);
        Budget third = budget.withMemory(Math.max(1, budget.memoryBytes() / 3));
        ValueStore store = new ValueStore(third);
        Territories territories = new Territories();
        RoomValues values = new RoomValues(store, territories, third);
        List<GameValue> contested = boards.stream()
                .filter(Rooms::isContested)
                .map(board -> store.value(values.of(board)))
                .toList();
        List<Room> rooms = new ArrayList<>();
        int valued = 0;
        for (Board board : boards) {
            if (Rooms.isContested(board)) {
                rooms.add(new Room(board, contested.get(valued), contested.get(valued++)));
            } else {
                // Each territory gets its share of the time that is left.
                int waiting = boards.size() - contested.size() - (rooms.size() - valued);
                Range length = territories.fill(
                        Rooms.forOwner(board),
                        third.withTime(Duration.ofNanos(third.remainingNanos() / waiting)),
                        Long.MAX_VALUE);
                Range value = board.canMove() ? length : length.negated();
                rooms.add(
                        new Room(board, GameValue.of(Dyadic.of(value.least())), GameValue.of(Dyadic.of(value.most()))));
            }
        }
        return List.copyOf(rooms);
    }

    /** The empty squares and the amazons' squares. */
    public List<Square> squares() {
        return squares;
    }

    public int emptySquares() {
        return emptySquares;
    }

    /** The only side with amazons here, which makes the room its territory. */
    public Optional<Side> owner() {
        return Optional.ofNullable(owner);
    }

    public boolean isExact() {
        return atLeast.equals(atMost);
    }

    /** The value if {@link #isExact}, and otherwise a lower bound. */
    public GameValue atLeast() {
        return atLeast;
    }

    /** The value if {@link #isExact}, and otherwise an upper bound. */
    public GameValue atMost() {
        return atMost;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Room that
                && squares.equals(that.squares)
                && emptySquares == that.emptySquares
                && owner == that.owner
                && atLeast.equals(that.atLeast)
                && atMost.equals(that.atMost);
    }

    @Override
    public int hashCode() {
        return Objects.hash(squares, emptySquares, owner, atLeast, atMost);
    }

    @Override
    public String toString() {
        return "room at " + squares.get(0);
    }
}

package quiver.amazons;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.Structural;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.exact.Range;
import quiver.amazons.internal.exact.RoomValues;
import quiver.amazons.internal.exact.Rooms;
import quiver.amazons.internal.exact.Territories;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.ValueStore;

/** A part of a position that no move elsewhere can affect, and its value. A position is the sum of its rooms. */
public final class Room extends Structural {
    private final List<Square> squares;
    private final int emptySquares;
    private final @Nullable Side owner;
    private final GameValue atLeast;
    private final GameValue atMost;
    private final boolean valued;

    private Room(Board board, GameValue atLeast, GameValue atMost, boolean valued) {
        int[] cells = new int[Cells.COUNT];
        int count = Cells.list(board.openLow(), board.openHigh(), cells);
        squares = Arrays.stream(cells, 0, count).mapToObj(Square::of).toList();
        emptySquares = board.emptyCount();
        owner = Rooms.isContested(board) ? null : board.canMove() ? Side.WHITE : Side.BLACK;
        this.atLeast = atLeast;
        this.atMost = atMost;
        this.valued = valued;
    }

    /**
     * Splits a position into the rooms where a move can be made, and values them; White is Left. A territory in which
     * the budget ends is given with bounds.
     *
     * @throws quiver.support.LimitException if a contested room is too large, or the budget ends in one
     */
    public static List<Room> allOf(Position position, Budget budget) {
        return valued(split(position), budget);
    }

    /**
     * As {@link #allOf}, but values each room by itself, smallest first, so that one which is out of reach does not
     * hide the others: it is left {@linkplain #isValued without a value}. {@code soFar} sees the list before each try.
     */
    public static List<Room> oneByOne(Position position, Consumer<List<Room>> soFar, Budget budget) {
        List<Board> boards = split(position);
        List<Room> rooms = new ArrayList<>();
        boards.forEach(
                board -> rooms.add(new Room(board, whole(-board.emptyCount()), whole(board.emptyCount()), false)));
        List<Board> smallestFirst = boards.stream()
                .sorted(Comparator.comparingInt(Board::emptyCount))
                .toList();
        for (int tried = 0; tried < boards.size() && !budget.isSpent(); tried++) {
            soFar.accept(List.copyOf(rooms));
            Board board = smallestFirst.get(tried);
            try {
                List<Room> alone = valued(List.of(board), share(budget, boards.size() - tried));
                rooms.set(boards.indexOf(board), alone.get(0));
            } catch (LimitException outOfReach) {
                // The room stays in the list as it was.
            }
        }
        return List.copyOf(rooms);
    }

    /**
     * The sum of one {@code bound} of each room, which is {@code Room::atLeast} or {@code Room::atMost}.
     *
     * @throws LimitException if the budget ends first
     */
    public static GameValue sum(List<Room> rooms, Function<Room, GameValue> bound, Budget budget) {
        return rooms.stream().map(bound).reduce((g, h) -> g.plus(h, budget)).orElse(whole(0));
    }

    private static List<Board> split(Position position) {
        return Rooms.of(Board.of(position.withSideToMove(Side.WHITE).fen()));
    }

    /** Contested rooms come first: they have no bounds to fall back on. Territories share the time that is left. */
    private static List<Room> valued(List<Board> boards, Budget budget) {
        boards.forEach(RoomValues::refuseIfTooLarge);
        Budget third = budget.withMemory(Math.max(1, budget.memoryBytes() / 3));
        ValueStore store = new ValueStore(third);
        Territories territories = new Territories();
        RoomValues values = new RoomValues(store, territories, third);
        Room[] rooms = new Room[boards.size()];
        int waiting = rooms.length;
        for (int i = 0; i < rooms.length; i++) {
            if (Rooms.isContested(boards.get(i))) {
                GameValue value = store.value(values.of(boards.get(i)));
                rooms[i] = new Room(boards.get(i), value, value, true);
                waiting--;
            }
        }
        for (int i = 0; i < rooms.length; i++) {
            if (rooms[i] == null) {
                Range worth = territories.worth(boards.get(i), share(third, waiting--), Long.MAX_VALUE);
                rooms[i] = new Room(boards.get(i), whole(worth.least()), whole(worth.most()), true);
            }
        }
        return List.of(rooms);
    }

    private static Budget share(Budget budget, int waiting) {
        return budget.withTime(Duration.ofNanos(Math.max(1, budget.remainingNanos() / waiting)));
    }

    private static GameValue whole(int number) {
        return GameValue.of(Dyadic.of(number));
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

    /** If not, the bounds say only that no side can make more moves than there are empty squares. */
    public boolean isValued() {
        return valued;
    }

    public boolean isExact() {
        return atLeast.equals(atMost);
    }

    /** Whether this is a territory of known value that yields fewer moves than it has empty squares. */
    public boolean isDefective() {
        return owner != null && isExact() && !atLeast.equals(whole(owner == Side.WHITE ? emptySquares : -emptySquares));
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
    protected List<?> parts() {
        return List.of(squares, emptySquares, owner(), atLeast, atMost, valued);
    }

    @Override
    public String toString() {
        return "room at " + squares.get(0);
    }
}

package quiver.amazons.internal.exact;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.partizan.internal.ValueStore;

/** Canonical values of boards, as handles of a {@link ValueStore}. A board's mover is Left. */
public final class RoomValues {
    /** Open rooms are out of reach long before this; corridors are not. */
    public static final int MOST_CONTESTED_SQUARES = 24;

    private static final int BETWEEN_CHECKS = 1023;

    private final ValueStore store;
    private final Territories territories;
    private final Budget budget;
    private final BoardMap known;
    private final Rooms rooms = new Rooms();
    private final Symmetry symmetry = new Symmetry();
    private final int[] steps = new int[Board.MOST_STEPS];
    private final int[] arrows = new int[Cells.COUNT];
    private int[] options = new int[1 << 10];
    private int optionCount;

    public RoomValues(ValueStore store, Territories territories, Budget budget) {
        this.store = store;
        this.territories = territories;
        this.budget = budget;
        known = new BoardMap(budget);
    }

    public static void refuseIfTooLarge(Board room) {
        if (Rooms.isContested(room) && room.emptyCount() > MOST_CONTESTED_SQUARES) {
            throw new LimitException(
                    "a contested room has " + room.emptyCount() + " empty squares; the limit for values is "
                            + MOST_CONTESTED_SQUARES + " (amazons solve finds only the winner, and goes further)");
        }
    }

    public int of(Board board) {
        int value = known.get(board);
        return value != BoardMap.MISSING ? value : remember(board, sumOfRooms(board));
    }

    private int sumOfRooms(Board board) {
        int sum = ValueStore.ZERO;
        Board rest = board.copy();
        for (Board room = new Board(); rooms.takeFirst(rest, room); ) {
            if (room.emptyCount() > 0) {
                sum = store.plus(sum, Board.compare(room, board) == 0 ? ofRoom(room) : of(room));
            }
        }
        return sum;
    }

    private int ofRoom(Board room) {
        Board folded = new Board();
        boolean swapped = symmetry.foldSides(room, folded);
        if (Board.compare(room, folded) != 0) {
            return swapped ? store.negate(of(folded)) : of(folded);
        }
        if (!Rooms.isContested(room)) {
            Range length = territories.fill(Rooms.forOwner(room), budget, Long.MAX_VALUE);
            if (!length.isExact()) {
                budget.check();
            }
            return store.integer(room.canMove() ? length.least() : -length.least());
        }
        int start = optionCount;
        pushOptions(room, true);
        int middle = optionCount;
        pushOptions(room, false);
        int value = store.make(
                Arrays.copyOfRange(options, start, middle), Arrays.copyOfRange(options, middle, optionCount));
        optionCount = start;
        return value;
    }

    private void pushOptions(Board room, boolean forLeft) {
        Board playing = room.copy();
        if (!forLeft) {
            playing.pass();
        }
        int start = optionCount;
        for (int i = playing.listSteps(steps) - 1; i >= 0; i--) {
            playing.step(steps[i]);
            int count = playing.queenMoves(Moves.to(steps[i])).list(arrows);
            playing.step(steps[i]);
            if (optionCount + count > options.length) {
                options = Arrays.copyOf(options, 2 * options.length);
            }
            for (int j = 0; j < count; j++) {
                options[optionCount++] = Moves.withArrow(steps[i], arrows[j]);
            }
        }
        // Each move is replaced by its value.
        Board next = new Board();
        for (int i = start, end = optionCount; i < end; i++) {
            next.set(playing).play(options[i]);
            if (forLeft) {
                next.pass();
            }
            int value = of(next);
            options[i] = value;
        }
    }

    private int remember(Board board, int value) {
        known.put(board, value);
        if ((known.size() & BETWEEN_CHECKS) == 0) {
            budget.check();
            budget.progress().report("positions valued", known.size(), 0);
        }
        return value;
    }
}

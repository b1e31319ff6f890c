package quiver.amazons.internal.exact;

import static quiver.amazons.internal.AmazonsMessages.ENGINE;

import java.util.ArrayDeque;
import java.util.Deque;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.support.Budget;
import quiver.theory.partizan.internal.ValueStore;

/**
 * Canonical values of boards, as handles of a {@link ValueStore}. A board's mover is Left.
 *
 * <p>The search keeps a stack of its own, so that one set of scratch boards serves every depth.
 */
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
    private final Board next = new Board();
    private final Board rest = new Board();
    private final Board part = new Board();
    private final Board folded = new Board();
    private final Deque<Visit> path = new ArrayDeque<>();

    public RoomValues(ValueStore store, Territories territories, Budget budget) {
        this.store = store;
        this.territories = territories;
        this.budget = budget;
        known = new BoardMap(budget);
    }

    public static void refuseIfTooLarge(Board room) {
        if (Rooms.isContested(room) && room.emptyCount() > MOST_CONTESTED_SQUARES) {
            throw ENGINE.pastLimit("value.limit", room.emptyCount(), MOST_CONTESTED_SQUARES);
        }
    }

    public int of(Board board) {
        while (true) {
            int value = valueOrVisit(board);
            if (value != BoardMap.MISSING) {
                return value;
            }
            while (!path.isEmpty()) {
                if (path.element().valueOptions()) {
                    Visit done = path.pop();
                    remember(done.room, store.make(done.left, done.right));
                }
            }
        }
    }

    /** The board's value, or {@link BoardMap#MISSING} after putting a room that must be valued first on the path. */
    private int valueOrVisit(Board board) {
        int sum = known.get(board);
        if (sum != BoardMap.MISSING) {
            return sum;
        }
        sum = ValueStore.ZERO;
        for (rest.set(board); rooms.takeFirst(rest, part); ) {
            if (part.emptyCount() > 0) {
                boolean swapped = symmetry.foldSides(part, folded);
                int value = known.get(folded);
                if (value == BoardMap.MISSING && Rooms.isContested(folded)) {
                    path.push(new Visit(folded.copy()));
                    return BoardMap.MISSING;
                }
                value = value == BoardMap.MISSING ? remember(folded, ofTerritory(folded)) : value;
                sum = store.plus(sum, swapped ? store.negate(value) : value);
            }
        }
        return remember(board, sum);
    }

    private int ofTerritory(Board room) {
        Range worth = territories.worth(room, budget, Long.MAX_VALUE);
        if (!worth.isExact()) {
            budget.check();
        }
        return store.integer(worth.least());
    }

    private int remember(Board board, int value) {
        known.put(board, value);
        if ((known.size() & BETWEEN_CHECKS) == 0) {
            budget.check();
            budget.progress().report("positions valued", known.size(), 0);
        }
        return value;
    }

    /** A folded, contested room and each side's moves. A move is replaced by its value once that is known. */
    private final class Visit {
        private final Board room;
        private final int[] left;
        private final int[] right;
        private int valued;

        Visit(Board room) {
            this.room = room;
            left = room.legalMoves(steps, arrows);
            room.pass();
            right = room.legalMoves(steps, arrows);
            room.pass();
        }

        /** Returns false at an option that needs another visit first. */
        boolean valueOptions() {
            for (; valued < left.length + right.length; valued++) {
                boolean isLefts = valued < left.length;
                int[] options = isLefts ? left : right;
                int index = isLefts ? valued : valued - left.length;
                // Left stays the board's mover, whoever has moved.
                if (isLefts) {
                    next.set(room).play(options[index]);
                    next.pass();
                } else {
                    next.set(room).pass();
                    next.play(options[index]);
                }
                int value = valueOrVisit(next);
                if (value == BoardMap.MISSING) {
                    return false;
                }
                options[index] = value;
            }
            return true;
        }
    }
}

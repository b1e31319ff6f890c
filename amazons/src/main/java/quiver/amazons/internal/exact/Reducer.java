package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.BoundsTable.lower;
import static quiver.amazons.internal.exact.BoundsTable.upper;

import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Reach;

/** What can be said of a position without searching it: the worth of its sealed rooms, and what each side is sure of. */
final class Reducer {
    private static final int FILLING_NODES = 200;

    private static final int RAID_GAIN = 2;

    private final Filler filler;
    private final Rooms rooms = new Rooms();
    private final Reach reach = new Reach();
    private final Board rest = new Board();
    private final Board home = new Board();
    private final int[] blockers = new int[Cells.COUNT];
    private final Board room = new Board();
    private final Board smallest = new Board();
    private int contestedRooms;

    Reducer(Filler filler) {
        this.filler = filler;
    }

    /**
     * Removes each room of one colour whose length is known, and all that is out of play. Such a room is an integer,
     * whatever zugzwangs lie elsewhere. Returns their sum for the mover.
     */
    int removeTerritories(Board board) {
        int freeMoves = 0;
        contestedRooms = 0;
        rest.set(board);
        while (rooms.takeFirst(rest, room)) {
            long low = room.emptyLow | room.moverLow | room.waiterLow;
            long high = room.emptyHigh | room.moverHigh | room.waiterHigh;
            if (room.emptyCount() == 0) {
                board.keep(~low, ~high);
            } else if (!Rooms.isContested(room)) {
                int sign = (room.moverLow | room.moverHigh) != 0 ? 1 : -1;
                if (sign < 0) {
                    room.pass();
                }
                int length = filler.estimate(room, FILLING_NODES);
                if (lower(length) == upper(length)) {
                    freeMoves += sign * lower(length);
                    board.keep(~low, ~high);
                }
            } else if (contestedRooms++ == 0 || room.emptyCount() < smallest.emptyCount()) {
                smallest.set(room);
            }
        }
        board.keep(~rest.emptyLow, ~rest.emptyHigh);
        return freeMoves;
    }

    /** The smallest contested room of the last board given to {@link #removeTerritories}, if it had several. */
    @Nullable
    Board sideRoom() {
        return contestedRooms > 1 ? smallest : null;
    }

    /**
     * Whether the mover surely makes {@code lead} more moves than the waiter by staying at home: playing only where the
     * waiter cannot come, with each blocker closing the door behind her. One amazon may raid instead: she steps
     * outside and shoots back, which gains a move and denies a square.
     */
    boolean leadsFromHome(Board board, int lead, boolean movesFirst) {
        reach.flood(board.waiterLow, board.waiterHigh, board.emptyLow, board.emptyHigh);
        long openLow = reach.low & board.emptyLow;
        long openHigh = reach.high & board.emptyHigh;
        int needed = lead + Cells.count(openLow, openHigh);
        if (needed <= 0 || needed - RAID_GAIN > Cells.count(board.emptyLow ^ openLow, board.emptyHigh ^ openHigh)) {
            return needed <= 0;
        }
        home.set(board).keep(~reach.low, ~reach.high);
        home.waiterLow = Cells.aroundLow(reach.low, reach.high) & home.moverLow;
        home.waiterHigh = Cells.aroundHigh(reach.low, reach.high) & home.moverHigh;
        // If the waiter moves first, it may fill two of the squares that a raid could land on.
        int landingsNeeded = movesFirst ? 1 : 3;
        long idleLow = home.waiterLow & ~Cells.aroundLow(home.emptyLow, home.emptyHigh);
        long idleHigh = home.waiterHigh & ~Cells.aroundHigh(home.emptyLow, home.emptyHigh);
        if (squaresBeside(idleLow, idleHigh, openLow, openHigh) >= landingsNeeded) {
            return yields(home, needed - RAID_GAIN);
        }
        for (int i = Cells.list(home.waiterLow ^ idleLow, home.waiterHigh ^ idleHigh, blockers) - 1; i >= 0; i--) {
            long low = Cells.low(blockers[i]);
            long high = Cells.high(blockers[i]);
            if (squaresBeside(low | idleLow, high | idleHigh, openLow, openHigh) >= landingsNeeded) {
                room.set(home).keep(~low, ~high);
                if (yields(room, needed - RAID_GAIN)) {
                    return true;
                }
            }
        }
        return yields(home, needed);
    }

    private static int squaresBeside(long low, long high, long openLow, long openHigh) {
        return Cells.count(Cells.aroundLow(low, high) & openLow, Cells.aroundHigh(low, high) & openHigh);
    }

    private boolean yields(Board territory, int moves) {
        if (moves <= 1 || territory.emptyCount() < moves) {
            return moves <= 0 || moves == 1 && territory.canMove();
        }
        return filler.surelyYields(territory, moves, FILLING_NODES);
    }
}

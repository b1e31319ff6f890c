package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.TranspositionTable.lower;
import static quiver.amazons.internal.exact.TranspositionTable.upper;

import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;

/**
 * Lemma: a position is the sum of its rooms, and a room of one colour is an integer, its owner's longest filling. So
 * such a room can be traded for as many free moves, whatever zugzwangs lie elsewhere.
 */
final class Reducer {
    static final int FILLING_NODES = 200;

    private final Filler filler;
    private final Rooms rooms = new Rooms();
    private final Board rest = new Board();
    private final Board room = new Board();
    private final Board smallest = new Board();
    private int contestedRooms;

    Reducer(Filler filler) {
        this.filler = filler;
    }

    /** Removes each territory whose length is proved, and all that is out of play. Returns their sum for the mover. */
    int removeTerritories(Board board) {
        int freeMoves = 0;
        contestedRooms = 0;
        rest.set(board);
        while (rooms.takeFirst(rest, room)) {
            if (room.emptyCount() == 0) {
                board.remove(room);
            } else if (!Rooms.isContested(room)) {
                int sign = (room.moverLow | room.moverHigh) != 0 ? 1 : -1;
                if (sign < 0) {
                    room.pass();
                }
                int length = filler.estimate(room, FILLING_NODES);
                if (lower(length) == upper(length)) {
                    freeMoves += sign * lower(length);
                    board.remove(room);
                }
            } else if (contestedRooms++ == 0 || room.emptyCount() < smallest.emptyCount()) {
                smallest.set(room);
            }
        }
        board.remove(rest);
        return freeMoves;
    }

    /** The smallest contested room of the last board given to {@link #removeTerritories}, if it had several. */
    @Nullable
    Board sideRoom() {
        return contestedRooms > 1 ? smallest : null;
    }
}

package quiver.amazons.internal.exact;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Reach;

/** Splits a board into rooms: sets of squares that king steps connect, over amazons too, since they may leave. */
public final class Rooms {
    private final Reach reach = new Reach();

    /** The rooms that hold both an amazon and an empty square. */
    public static List<Board> of(Board board) {
        Rooms rooms = new Rooms();
        List<Board> found = new ArrayList<>();
        Board rest = board.copy();
        for (Board room = new Board(); rooms.takeFirst(rest, room); ) {
            if (room.emptyCount() > 0) {
                found.add(room.copy());
            }
        }
        return found;
    }

    public static boolean isContested(Board room) {
        return (room.moverLow | room.moverHigh) != 0 && (room.opponentLow | room.opponentHigh) != 0;
    }

    /** The mover's territory in which the amazon on {@code cell} stands, if she stands in one. */
    public static Optional<Board> territoryAt(List<Board> rooms, int cell) {
        return rooms.stream()
                .filter(room -> !isContested(room) && Cells.contains(room.moverLow, room.moverHigh, cell))
                .findFirst();
    }

    /** Moves the room of the first amazon from {@code rest} to {@code room}. Returns false if there is no amazon. */
    boolean takeFirst(Board rest, Board room) {
        long low = rest.moverLow | rest.opponentLow;
        long high = rest.moverHigh | rest.opponentHigh;
        if ((low | high) == 0) {
            return false;
        }
        long firstHigh = low == 0 ? Long.lowestOneBit(high) : 0;
        reach.flood(Long.lowestOneBit(low), firstHigh, rest.openLow(), rest.openHigh());
        room.set(rest).keep(reach.low, reach.high);
        rest.keep(~reach.low, ~reach.high);
        return true;
    }
}

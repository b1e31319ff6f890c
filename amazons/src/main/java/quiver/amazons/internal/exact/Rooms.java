package quiver.amazons.internal.exact;

import java.util.ArrayList;
import java.util.List;
import quiver.amazons.internal.board.Board;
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
        return (room.moverLow | room.moverHigh) != 0 && (room.waiterLow | room.waiterHigh) != 0;
    }

    /** A room of one colour, with its owner as the mover. */
    public static Board forOwner(Board territory) {
        Board owned = territory.copy();
        if ((owned.moverLow | owned.moverHigh) == 0) {
            owned.pass();
        }
        return owned;
    }

    /** Moves the room of the first amazon from {@code rest} to {@code room}. Returns false if there is no amazon. */
    boolean takeFirst(Board rest, Board room) {
        long low = rest.moverLow | rest.waiterLow;
        long high = rest.moverHigh | rest.waiterHigh;
        if ((low | high) == 0) {
            return false;
        }
        reach.flood(
                Long.lowestOneBit(low),
                low == 0 ? Long.lowestOneBit(high) : 0,
                low | rest.emptyLow,
                high | rest.emptyHigh);
        room.set(rest).keep(reach.low, reach.high);
        rest.keep(~reach.low, ~reach.high);
        return true;
    }
}

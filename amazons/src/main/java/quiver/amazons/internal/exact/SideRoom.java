package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.BoundsTable.bounds;
import static quiver.amazons.internal.exact.BoundsTable.lower;
import static quiver.amazons.internal.exact.BoundsTable.upper;
import static quiver.amazons.internal.exact.Prover.NO;
import static quiver.amazons.internal.exact.Prover.OPEN;
import static quiver.amazons.internal.exact.Prover.YES;

import quiver.amazons.internal.board.Board;

/**
 * Tries to settle a position of several contested rooms by searching one room and the rest apart, which costs the sum of
 * two searches and not their product. A room whose margins are {@code m} for the mover and {@code w} for the waiter has a
 * value from {@code -w} to {@code m}, and not {@code m - 1} or less. Such bounds add up as values do, zugzwangs included.
 */
final class SideRoom {
    private static final long SALT = 0x510e527fade682d1L;

    /** Answers as {@link Prover#reaches} does, and leaves the board as it is. */
    interface Search {
        int reaches(Board board, int target);
    }

    private final BoundsTable table;
    private final Search search;
    private final BoundsTable.Key key = new BoundsTable.Key();
    private final Board room = new Board();
    private final Board rest = new Board();

    SideRoom(BoundsTable table, Search search) {
        this.table = table;
        this.search = search;
    }

    /** OPEN if the bounds do not decide it. {@code oneRoom} is a room of {@code board}. */
    int reaches(Board board, Board oneRoom, int target) {
        room.set(oneRoom);
        int worth = worth();
        if (worth == BoundsTable.UNKNOWN) {
            return OPEN;
        }
        rest.set(board)
                .keep(
                        ~(room.emptyLow | room.moverLow | room.waiterLow),
                        ~(room.emptyHigh | room.moverHigh | room.waiterHigh));
        int atBest = search.reaches(rest, target - upper(worth));
        if (atBest == NO || lower(worth) == upper(worth)) {
            return atBest;
        }
        if (search.reaches(rest, target - lower(worth)) == YES) {
            return YES;
        }
        // The mover starts in the room, and the waiter in the rest.
        rest.pass();
        return search.reaches(rest, 1 - target + upper(worth)) == NO ? YES : OPEN;
    }

    private int worth() {
        int known = table.find(key.set(SALT, room));
        if (known == BoundsTable.UNKNOWN) {
            int most = margin();
            room.pass();
            int least = -margin();
            room.pass();
            if (most < BoundsTable.MOST && least > BoundsTable.LEAST) {
                table.narrow(key, least, most, 1L << room.emptyCount());
                return bounds(least, most);
            }
        }
        return known;
    }

    /** {@link BoundsTable#MOST} if the search's allowance ran out. */
    private int margin() {
        int least = -room.emptyCount();
        int most = room.emptyCount();
        while (least < most) {
            int target = least + most + 1 >> 1;
            int answer = search.reaches(room, target);
            if (answer == OPEN) {
                return BoundsTable.MOST;
            }
            least = answer == YES ? target : least;
            most = answer == YES ? most : target - 1;
        }
        return least;
    }
}

package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.Answer.NO;
import static quiver.amazons.internal.exact.Answer.OPEN;
import static quiver.amazons.internal.exact.Answer.YES;
import static quiver.amazons.internal.exact.TranspositionTable.bounds;
import static quiver.amazons.internal.exact.TranspositionTable.lower;
import static quiver.amazons.internal.exact.TranspositionTable.upper;

import quiver.amazons.internal.board.Board;

/**
 * Lemma: a position of several contested rooms can often be settled by searching one room and the rest apart, which
 * costs the sum of two searches and not their product.
 *
 * <p>Let a room's margin be m with the mover to start, and w with the opponent. Then its value lies from -w to m, and
 * the mover, starting there, wins it with 1 - m free moves. Such bounds add up as values do, zugzwangs included.
 */
final class SideRoom {
    private static final long SALT = 0x510e527fade682d1L;

    /** Answers as {@link Prover#reaches} does, and leaves the board as it is. */
    interface Search {
        Answer reaches(Board board, int target);
    }

    private final TranspositionTable table;
    private final Search search;
    private final TranspositionTable.Key key = new TranspositionTable.Key();
    private final Board room = new Board();
    private final Board rest = new Board();

    SideRoom(TranspositionTable table, Search search) {
        this.table = table;
        this.search = search;
    }

    /** OPEN if the bounds do not decide it. {@code oneRoom} is a room of {@code board}. */
    Answer reaches(Board board, Board oneRoom, int target) {
        room.set(oneRoom);
        int worth = worth();
        if (worth == TranspositionTable.UNKNOWN) {
            return OPEN;
        }
        rest.set(board).remove(room);
        // The room is worth at most m: if the rest fails with m free moves, so does the whole. If m is -w, it is exact.
        Answer atBest = search.reaches(rest, target - upper(worth));
        if (atBest == NO || lower(worth) == upper(worth)) {
            return atBest;
        }
        // It is worth at least -w: if the rest succeeds with that, so does the whole.
        if (search.reaches(rest, target - lower(worth)) == YES) {
            return YES;
        }
        // The mover starts in the room and wins it with 1 - m, and must win the rest, with m - t, as second player.
        rest.pass();
        return search.reaches(rest, 1 - target + upper(worth)) == NO ? YES : OPEN;
    }

    /** The packed bounds -w and m of the room. */
    private int worth() {
        int known = table.find(key.set(SALT, room));
        if (known == TranspositionTable.UNKNOWN) {
            int most = margin(room, search);
            room.pass();
            int least = -margin(room, search);
            room.pass();
            if (most < TranspositionTable.MOST && least > TranspositionTable.LEAST) {
                table.narrow(key, least, most, 1L << room.emptyCount());
                return bounds(least, most);
            }
        }
        return known;
    }

    /** The room's margin, by bisection; or {@link TranspositionTable#MOST} if the search's allowance ran out. */
    static int margin(Board room, Search search) {
        int least = -room.emptyCount();
        int most = room.emptyCount();
        while (least < most) {
            int target = least + most + 1 >> 1;
            Answer answer = search.reaches(room, target);
            if (answer == OPEN) {
                return TranspositionTable.MOST;
            }
            least = answer == YES ? target : least;
            most = answer == YES ? most : target - 1;
        }
        return least;
    }
}

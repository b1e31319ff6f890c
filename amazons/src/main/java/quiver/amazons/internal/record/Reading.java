package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Square;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.support.Message;
import quiver.support.internal.Messages;

/** One way to understand a record's squares: a start, which side is up, and the order of a square's two digits. */
record Reading(Position start, Message name, boolean flipped, boolean fileFirst) {
    private static final String CROSS = "3Q2Q3/10/10/q8q/10/10/q8q/10/10/3Q2Q3 w";

    /** Every usual start, most likely first. */
    static List<Reading> usual(Frame frame) {
        List<Reading> readings = new ArrayList<>();
        for (int size : frame == Frame.BOTZONE ? new int[] {8, 10} : new int[] {10, 8, 6, 5, 4, 7, 9}) {
            readings.addAll(bothWays(Position.start(size, size), Messages.concat(size, "x", size), frame));
        }
        readings.addAll(bothWays(Position.fromFen(CROSS), RECORDS.say("start.cross"), frame));
        // The cross looks the same upside down.
        readings.remove(readings.size() - 1);
        for (int shape = 0; shape < 49 && frame == Frame.SQUARES; shape++) {
            int width = 4 + shape / 7;
            int height = 4 + shape % 7;
            if (width != height) {
                readings.add(
                        new Reading(Position.start(width, height), Messages.concat(width, "x", height), false, false));
            }
        }
        return readings;
    }

    /** The readings of a record whose start is known. Only a usual start may have been drawn upside down. */
    static List<Reading> from(Position start, Frame frame) {
        Message name = RECORDS.say("start.given");
        if (isUsual(start)) {
            return bothWays(start, name, frame);
        }
        Position upright = flip(start);
        return List.of(new Reading(isUsual(upright) ? upright : start, name, isUsual(upright), false));
    }

    static boolean isUsual(Position start) {
        return Math.min(start.width(), start.height()) >= 4
                && start.equals(Position.start(start.width(), start.height()));
    }

    private static List<Reading> bothWays(Position start, Message name, Frame frame) {
        Reading plain = new Reading(start, name, false, false);
        Reading fileFirst = new Reading(start, RECORDS.say("start.file.first", name), false, true);
        Reading flipped = new Reading(start, RECORDS.say("start.flipped", name), true, false);
        return frame == Frame.DIGITS ? List.of(plain, fileFirst, flipped) : List.of(plain, flipped);
    }

    private static Position flip(Position position) {
        Position flipped = position;
        for (Square square : position.squares()) {
            flipped =
                    flipped.with(new Square(square.file(), position.height() - 1 - square.rank()), position.at(square));
        }
        return flipped;
    }

    /** Null if a square is off the board. */
    @Nullable
    Move resolve(Written move) {
        Square from = square(move, 0);
        Square to = square(move, 1);
        Square arrow = square(move, 2);
        return from == null || to == null || arrow == null ? null : new Move(from, to, arrow);
    }

    private @Nullable Square square(Written move, int index) {
        int first = move.squares[index] / 100;
        int second = move.squares[index] % 100;
        int top = start.height() - 1;
        return switch (move.frame) {
            case SQUARES, BOTZONE -> square(first, second);
            case LETTERS -> square(first, top - second);
            case DIGITS -> fileFirst ? square(first, second) : square(second, top - first);
            case ACTIONS -> square(move.squares[index] % start.width(), top - move.squares[index] / start.width());
            case SITES -> square(move.squares[index] % start.width(), move.squares[index] / start.width());
        };
    }

    private @Nullable Square square(int file, int rank) {
        boolean inside = file >= 0 && file < start.width() && rank >= 0 && rank < start.height();
        return inside ? new Square(file, flipped ? start.height() - 1 - rank : rank) : null;
    }
}

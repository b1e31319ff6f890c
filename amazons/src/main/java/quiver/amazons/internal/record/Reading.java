package quiver.amazons.internal.record;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Square;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.support.BadInputException;

/** One way to understand a record's squares: a start, which side is up, and the order of a square's two digits. */
record Reading(Position start, String name, boolean flipped, boolean fileFirst) {
    private static final String CROSS = "3Q2Q3/10/10/q8q/10/10/q8q/10/10/3Q2Q3 w";

    /** Every usual start, most likely first. */
    static List<Reading> usual(Frame frame) {
        List<Reading> readings = new ArrayList<>();
        for (int size : frame == Frame.BOTZONE ? new int[] {8, 10} : new int[] {10, 8, 6, 5, 4, 7, 9}) {
            readings.addAll(bothWays(Position.start(size, size), size + "x" + size, frame));
        }
        readings.addAll(bothWays(Position.fromFen(CROSS), "the 10x10 cross start", frame).stream()
                .filter(reading -> !reading.flipped)
                .toList());
        for (int shape = 0; shape < 49 && frame == Frame.SQUARES; shape++) {
            int width = 4 + shape / 7;
            int height = 4 + shape % 7;
            if (width != height) {
                readings.add(new Reading(Position.start(width, height), width + "x" + height, false, false));
            }
        }
        return readings;
    }

    /** The readings of a record whose start is known. Only a usual start may have been drawn upside down. */
    static List<Reading> from(Position start, Frame frame) {
        Position upright = flip(start);
        if (!isUsual(start) && isUsual(upright)) {
            return List.of(new Reading(upright, "the given start", true, false));
        }
        return isUsual(start)
                ? bothWays(start, "the given start", frame)
                : List.of(new Reading(start, "the given start", false, false));
    }

    static boolean isUsual(Position start) {
        return Math.min(start.width(), start.height()) >= 4
                && start.equals(Position.start(start.width(), start.height()));
    }

    private static List<Reading> bothWays(Position start, String name, Frame frame) {
        return Stream.of(
                        new Reading(start, name, false, false),
                        new Reading(
                                start,
                                name + " with digits for the file and the rank, as on Little Golem",
                                false,
                                true),
                        new Reading(start, name + " with the first mover at the top", true, false))
                .filter(reading -> !reading.fileFirst || frame == Frame.DIGITS)
                .toList();
    }

    private static Position flip(Position position) {
        Position flipped = position;
        for (Square square : position.squares()) {
            flipped =
                    flipped.with(new Square(square.file(), position.height() - 1 - square.rank()), position.at(square));
        }
        return flipped;
    }

    /** Throws if a square is off the board. */
    Move resolve(Written move) {
        return new Move(square(move, 0), square(move, 1), square(move, 2));
    }

    private Square square(Written move, int index) {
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

    private Square square(int file, int rank) {
        if (file < 0 || file >= start.width() || rank < 0 || rank >= start.height()) {
            throw new BadInputException("it leaves the " + start.width() + "x" + start.height() + " board");
        }
        return new Square(file, flipped ? start.height() - 1 - rank : rank);
    }
}

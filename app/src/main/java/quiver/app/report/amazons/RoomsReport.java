package quiver.app.report.amazons;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Room;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.exact.Rooms;
import quiver.app.report.Json;
import quiver.app.report.partizan.ValueReport;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.GameValue;

/** A position's rooms as JSON. Each is valued by itself, so one that is out of reach does not hide the others. */
public final class RoomsReport {
    private final List<Position> alone = new ArrayList<>();
    private final List<Map<String, @Nullable Object>> rooms = new ArrayList<>();
    private final List<GameValue> exactValues = new ArrayList<>();

    private RoomsReport(Position position) {
        for (Board room : Rooms.of(Board.of(position.withSideToMove(Side.WHITE)))) {
            Position walledIn = position;
            List<Square> squares = new ArrayList<>();
            for (Square square : position.squares()) {
                if (contains(room, square)) {
                    squares.add(square);
                } else {
                    walledIn = walledIn.with(square, Piece.ARROW);
                }
            }
            Side owner = Rooms.isContested(room) ? null : room.canMove() ? Side.WHITE : Side.BLACK;
            alone.add(walledIn);
            rooms.add(json(squares, room.emptyCount(), owner, Map.of()));
        }
    }

    /** The keys of {@code quiver amazons value}, less those of values that the budget did not reach. */
    public static Map<String, ?> within(Budget budget, Position position, Consumer<Map<String, ?>> soFar) {
        RoomsReport report = new RoomsReport(position);
        List<Integer> smallestFirst = IntStream.range(0, report.rooms.size())
                .boxed()
                .sorted(Comparator.comparingInt(report::size))
                .toList();
        for (int done = 0; done < smallestFirst.size() && !budget.isSpent(); done++) {
            soFar.accept(Json.object("rooms", List.copyOf(report.rooms)));
            long share = Math.max(1, budget.remainingNanos() / (smallestFirst.size() - done));
            report.value(smallestFirst.get(done), budget.withTime(Duration.ofNanos(share)));
        }
        Map<String, @Nullable Object> object = report.sum(budget);
        object.put("rooms", report.rooms);
        return object;
    }

    public static Map<String, @Nullable Object> json(Room room, Map<String, ?> value) {
        return json(room.squares(), room.emptySquares(), room.owner().orElse(null), value);
    }

    private static Map<String, @Nullable Object> json(
            List<Square> squares, int empty, @Nullable Side owner, Map<String, ?> value) {
        Map<String, @Nullable Object> object = Json.object(
                "squares",
                squares.stream().map(Square::toString).toList(),
                "empty",
                empty,
                "owner",
                owner == null ? null : owner.key());
        object.putAll(value);
        return object;
    }

    public static Map<String, @Nullable Object> keysOf(GameValue value) {
        return new java.util.LinkedHashMap<>(
                Json.read(Json.write(ValueReport.of(value), Locale.ENGLISH).getBytes(StandardCharsets.UTF_8)));
    }

    private static boolean contains(Board room, Square square) {
        return Cells.contains(
                room.emptyLow | room.moverLow | room.waiterLow,
                room.emptyHigh | room.moverHigh | room.waiterHigh,
                Cells.of(square));
    }

    private int size(int index) {
        return Board.of(alone.get(index)).emptyCount();
    }

    private void value(int index, Budget budget) {
        try {
            Room room = Room.allOf(alone.get(index), budget).get(0);
            if (room.isExact()) {
                rooms.set(index, json(room, keysOf(room.atLeast())));
                exactValues.add(room.atLeast());
            } else {
                rooms.set(
                        index,
                        json(
                                room,
                                Map.of(
                                        "atLeast",
                                        room.atLeast().toString(),
                                        "atMost",
                                        room.atMost().toString())));
            }
        } catch (LimitException outOfReach) {
            // The room stays in the list, with no value.
        }
    }

    private Map<String, @Nullable Object> sum(Budget budget) {
        if (exactValues.size() < rooms.size()) {
            return Json.object();
        }
        try {
            return keysOf(
                    exactValues.stream().reduce((g, h) -> g.plus(h, budget)).orElse(GameValue.of(Dyadic.of(0))));
        } catch (LimitException outOfReach) {
            return Json.object();
        }
    }
}

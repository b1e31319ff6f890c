package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Room;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.app.report.partizan.ValueReport;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.theory.partizan.GameValue;

/** A position's rooms and their sum, less the values that are not known. */
public record RoomsReport(@Json.Inline @Nullable ValueReport sum, List<Part> rooms) implements Report {
    private static final int LONGEST_SHOWN = 2000;

    /** A room has a value, or bounds, or neither. */
    public record Part(
            List<Square> squares,
            int empty,
            @Nullable Side owner,
            @Json.Inline @Nullable ValueReport value,
            @Json.Inline @Nullable Bounds bounds,
            @Json.Omit boolean defective) {
        static Part of(Room room, @Nullable ValueReport value) {
            Bounds bounds = room.isValued() && !room.isExact() ? new Bounds(room.atLeast(), room.atMost()) : null;
            return new Part(
                    room.squares(), room.emptySquares(), room.owner().orElse(null), value, bounds, room.isDefective());
        }

        void print(Printer out, boolean withValue) {
            Message kind = owner == null
                    ? AMAZONS.say("room.contested")
                    : AMAZONS.say("room.territory", AmazonsWords.name(owner));
            Message room = AMAZONS.say(defective ? "room.defective" : "room", kind, squares.get(0), empty);
            if (bounds != null) {
                out.line(AMAZONS.say("room.bounded", room, bounds.words()));
            } else {
                out.line(withValue && value != null ? Messages.placed(room, shown(value)) : room);
            }
        }
    }

    public record Bounds(GameValue atLeast, GameValue atMost) {
        public Message words() {
            return AMAZONS.say("between", shown(ValueReport.of(atLeast)), shown(ValueReport.of(atMost)));
        }
    }

    public static RoomsReport of(List<Room> rooms, @Nullable GameValue total) {
        ValueReport sum = total == null ? null : ValueReport.of(total);
        Function<Room, ValueReport> value =
                room -> sum != null && rooms.size() == 1 ? sum : ValueReport.of(room.atLeast());
        return new RoomsReport(
                sum,
                rooms.stream()
                        .map(room -> Part.of(room, room.isExact() ? value.apply(room) : null))
                        .toList());
    }

    @Override
    public void print(Printer out) {
        rooms.forEach(room -> room.print(out, rooms.size() > 1));
        if (sum != null) {
            sum.print(out, AmazonsWords.name(Side.WHITE), AmazonsWords.name(Side.BLACK));
        }
    }

    private static Object shown(ValueReport report) {
        String written = report.value();
        return written != null && written.length() <= LONGEST_SHOWN ? written : AMAZONS.say("long.form", report.mean());
    }
}

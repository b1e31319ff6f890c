package quiver.app.cli.amazons;

import static quiver.app.report.amazons.Sides.chinese;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Position;
import quiver.amazons.Room;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.Language;
import quiver.app.report.amazons.RoomsReport;
import quiver.app.report.amazons.Sides;
import quiver.app.report.partizan.ValueReport;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.AtomicFiles;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.ThermographPlot;

@Command(
        description = "Split a position into rooms, and give the exact value of each and of their sum. White is Left.",
        footer = {"%nExample:", "  quiver amazons value --fen 'Q2*Q1/q2*2'"})
final class AmazonsValueCommand extends Subcommand {
    private static final int LONGEST_SHOWN = 2000;

    @Mixin
    private PositionOptions given = new PositionOptions();

    @Option(names = "--time", paramLabel = "T", description = "Give up after this long (default: 2m).")
    private Duration time = Duration.ofMinutes(2);

    @Option(names = "--thermograph", description = "Also print the corners of the thermograph.")
    private boolean thermograph;

    @Option(names = "--svg", paramLabel = "FILE", description = "Draw the thermograph.")
    private @Nullable Path svg;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run() {
        Language language = Language.of(console().locale());
        Position position = given.position(console(), language);
        List<Room> rooms = Room.allOf(position, console().budget().withTime(time));
        GameValue total = sum(rooms, Room::atLeast);
        if (!json) {
            rooms.forEach(room -> out().println(describe(room, rooms.size() > 1, language)));
        }
        if (!rooms.stream().allMatch(Room::isExact)) {
            throw new LimitException(
                    language.pick("only bounds were found in the time: the value is ", "在限定时间内只求出了上下界：值")
                            + between(total, sum(rooms, Room::atMost), language));
        }
        if (svg != null) {
            AtomicFiles.writeString(
                    svg,
                    ValueReport.plot(
                            total,
                            position.fen(),
                            ThermographPlot.USUAL_WIDTH,
                            console().locale()));
        }
        ValueReport report = ValueReport.of(total);
        if (json) {
            Map<String, @Nullable Object> object = RoomsReport.keysOf(total);
            object.put(
                    "rooms",
                    rooms.stream()
                            .map(room -> RoomsReport.json(
                                    room, rooms.size() == 1 ? object : RoomsReport.keysOf(room.atLeast())))
                            .toList());
            console().printJson(object);
        } else {
            report.print(console().printer(), Sides.name(Side.WHITE), Sides.name(Side.BLACK));
            if (thermograph) {
                report.printThermograph(console().printer());
            }
        }
        return ExitStatus.ANSWERED;
    }

    private GameValue sum(List<Room> rooms, Function<Room, GameValue> value) {
        Budget budget = console().budget().withTime(time);
        return rooms.stream().map(value).reduce((g, h) -> g.plus(h, budget)).orElse(GameValue.of(Dyadic.of(0)));
    }

    private static String describe(Room room, boolean withValue, Language language) {
        String kind = room.owner()
                .map(owner -> language.pick(owner + "'s territory", chinese(owner) + "领地"))
                .orElse(language.pick("Contested room", "争夺区域"));
        Square first = room.squares().get(0);
        String text = language.pick(
                kind + " at " + first + ", " + room.emptySquares() + " empty",
                first + " 处的" + kind + "，" + room.emptySquares() + " 个空格");
        String colon = language.pick(": ", "：");
        if (!room.isExact()) {
            return text
                    + colon
                    + between(room.atLeast(), room.atMost(), language)
                    + language.pick(" (only bounds are known)", "（只知道上下界）");
        }
        boolean defective = room.owner().isPresent()
                && !room.atLeast()
                        .equals(GameValue.of(Dyadic.of(
                                room.owner().get() == Side.WHITE ? room.emptySquares() : -room.emptySquares())));
        return text
                + (defective ? language.pick(", defective", "，有缺陷") : "")
                + (withValue ? colon + notation(room.atLeast(), language) : "");
    }

    private static String between(GameValue least, GameValue most, Language language) {
        return language.pick("between %s and %s", "介于 %s 与 %s 之间")
                .formatted(notation(least, language), notation(most, language));
    }

    private static String notation(GameValue value, Language language) {
        Object text = ValueReport.of(value).value();
        return text instanceof String written && written.length() <= LONGEST_SHOWN
                ? written
                : language.pick("a long form of mean %s", "均值为 %s 的长表达式")
                        .formatted(value.thermograph().mean());
    }
}

package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Position;
import quiver.amazons.Room;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.ExitStatus;
import quiver.app.report.amazons.RoomsReport;
import quiver.app.report.partizan.ValueReport;
import quiver.support.internal.AtomicFiles;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.ThermographPlot;

final class AmazonsValueCommand extends AnswerCommand {

    @Mixin
    private PositionOptions given = new PositionOptions();

    @Option(names = "--time", paramLabel = "T")
    private Duration time = Duration.ofMinutes(2);

    @Option(names = "--thermograph")
    private boolean thermograph;

    @Option(names = "--svg", paramLabel = "FILE")
    private @Nullable Path svg;

    @Override
    protected int run() {
        Position position = given.position(console());
        List<Room> rooms = Room.allOf(position, console().budget().withTime(time));
        GameValue total = Room.sum(rooms, Room::atLeast, console().budget().withTime(time));
        if (!rooms.stream().allMatch(Room::isExact)) {
            if (!json) {
                RoomsReport.of(rooms, null).print(console().printer());
            }
            GameValue most = Room.sum(rooms, Room::atMost, console().budget().withTime(time));
            throw AMAZONS.pastLimit("only.bounds", new RoomsReport.Bounds(total, most).words());
        }
        if (svg != null) {
            Locale locale = console().locale();
            AtomicFiles.writeString(svg, ValueReport.plot(total, position.fen(), ThermographPlot.USUAL_WIDTH, locale));
        }
        RoomsReport report = RoomsReport.of(rooms, total);
        console().print(report, json);
        if (thermograph && !json) {
            Objects.requireNonNull(report.sum()).printThermograph(console().printer());
        }
        return ExitStatus.ANSWERED;
    }
}

package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.record.RecordFormats;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.internal.Text;

/** Positions that the lab found, each with the moves that lead to it. Unless they went to a file, the words are records. */
public record PositionsReport(
        List<Entry> positions,
        @Json.Omit List<Game> games,
        @Json.Omit @Nullable Path file) implements Report {
    public record Entry(Position start, List<Move> moves, Position fen) {}

    public static PositionsReport of(List<Game> games, @Nullable Path file) {
        List<Entry> entries = games.stream()
                .map(game -> new Entry(game.start(), game.moves(), game.position()))
                .toList();
        return new PositionsReport(entries, games, file);
    }

    /** Numbered, so that a reader cannot take one opening for more moves of the last. */
    public static Stream<GameRecord> records(List<Game> games) {
        return IntStream.range(0, games.size())
                .mapToObj(i -> GameRecord.of(games.get(i), Map.of("Round", Integer.toString(i + 1))));
    }

    @Override
    public void print(Printer out) {
        if (file != null) {
            out.line(AMAZONS.say("positions.saved", file, Text.grouped(games.size())));
        } else {
            records(games)
                    .forEach(game ->
                            out.writer().print(RecordFormats.named("plain").write(game, "UTF-8")));
        }
    }
}

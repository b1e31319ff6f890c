package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveText;
import quiver.amazons.internal.record.Archive;
import quiver.app.cli.Console;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.Ranges;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;

/** The options that give an Amazons position, and those that say how to read a record. */
public class StartOptions {
    @Option(names = "--fen", paramLabel = "FEN")
    private @Nullable String fen;

    @Option(names = "--size", paramLabel = "N")
    private @Nullable String size;

    @Option(names = "--moves", paramLabel = "MOVES")
    private String moves = "";

    @Option(names = "--game", paramLabel = "N")
    private @Nullable Integer gameNumber;

    @Option(names = "--at", paramLabel = "N")
    private @Nullable Integer at;

    @Option(names = EncodingOption.LONG_NAME, paramLabel = "NAME")
    @Nullable
    String longEncodingName;

    @Option(names = "--encoding", paramLabel = "NAME")
    @Nullable
    String shortEncodingName;

    private @Nullable Charset likelyEncoding;

    /** The record that the position comes from, in a command that takes one. */
    @Nullable
    String file() {
        return null;
    }

    @Nullable
    String inputEncodingName() {
        return shortEncodingName == null ? longEncodingName : shortEncodingName;
    }

    /** The encoding to read in if none is named, and the detector is in doubt. */
    void suggestEncoding(Charset likely) {
        likelyEncoding = likely;
    }

    /** Whether any option or file was given. */
    public boolean isGiven() {
        return fen != null || size != null || file() != null || !moves.isEmpty();
    }

    public Position position(Console console) {
        return record(console).end();
    }

    @Nullable
    String fenIfGiven(Console console) {
        return isGiven() ? position(console).fen() : null;
    }

    public GameRecord record(Console console) {
        Position start = start();
        String file = file();
        if (file == null && (gameNumber != null || at != null)) {
            throw AMAZONS.badInput("needs.file");
        }
        if (file == null) {
            return adjusted(GameRecord.of(Game.from(start == null ? Position.start() : start), Map.of()));
        }
        int number = gameNumber == null ? 1 : Ranges.within("--game", gameNumber, 1, Integer.MAX_VALUE);
        return adjusted(recordFile(file, console).game(number));
    }

    /** Streams all the file's games, unless one was picked. */
    void forEachRecord(Console console, boolean skipIllegal, Consumer<GameRecord> action) {
        String file = file();
        if (file == null || gameNumber != null) {
            action.accept(record(console));
        } else {
            recordFile(file, console).read(Archive.EVERY_GAME, skipIllegal, record -> action.accept(adjusted(record)));
        }
    }

    /** Every game of another file, read with these options. Empty without one. */
    List<Game> gamesIn(@Nullable String name, Console console) {
        List<Game> games = new ArrayList<>();
        if (name != null) {
            if (file() != null) {
                throw AMAZONS.badInput("one.source");
            }
            int number =
                    gameNumber == null ? Archive.EVERY_GAME : Ranges.within("--game", gameNumber, 1, Integer.MAX_VALUE);
            recordFile(name, console)
                    .readList(number, record -> games.add(adjusted(record).game()));
        }
        return games;
    }

    private RecordFile recordFile(String name, Console console) {
        String named = inputEncodingName();
        return new RecordFile(
                name, start(), named == null ? null : TextSource.encodingNamed(named), likelyEncoding, console);
    }

    private @Nullable Position start() {
        if (fen != null && size != null) {
            throw AMAZONS.badInput("fen.or.size");
        }
        return fen != null ? Position.fromFen(fen) : size != null ? startOfSize(size) : null;
    }

    private static Position startOfSize(String size) {
        String[] sides = Text.halfWidth(size).strip().split("[xX×*]", -1);
        if (sides.length > 2 || !sides[0].matches("\\d{1,4}") || !sides[sides.length - 1].matches("\\d{1,4}")) {
            throw AMAZONS.badInput("size", Text.quote(size));
        }
        return Position.start(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1]));
    }

    private GameRecord adjusted(GameRecord whole) {
        List<Ply> all = whole.plies();
        GameRecord record =
                at == null ? whole : whole.withPlies(all.subList(0, Ranges.within("--at", at, 0, all.size())));
        if (moves.isBlank()) {
            return record;
        }
        List<String> words = List.of(Text.halfWidth(moves).strip().split("[,;]?\\s+"));
        List<Ply> longer = new ArrayList<>(record.plies());
        Game more = MoveText.play(record.end(), words, (number, why) -> AMAZONS.say("moves.option", number, why));
        more.moves().forEach(move -> longer.add(new Ply(move)));
        return record.withPlies(longer);
    }
}

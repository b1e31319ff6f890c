package quiver.amazons.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.BufferedReader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import quiver.amazons.GameRecord;
import quiver.amazons.internal.record.Archive;
import quiver.amazons.internal.record.RecordFormats;
import quiver.amazons.internal.record.RecordText;
import quiver.amazons.internal.record.WritableFormat;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.TextSource;

/** Reads games in any format that Quiver knows, and writes them. Doubts about what was meant go to {@code warnings}. */
public final class Records {
    private Records() {}

    /**
     * Gives {@code games} each game of a file, in any encoding. Only one is in memory at a time.
     *
     * @throws quiver.support.BadInputException naming the game and the line, if the file holds no game or an illegal one
     * @throws quiver.support.LimitException if a game is huge, or the budget ends first
     */
    public static void read(Path file, Consumer<GameRecord> games, Consumer<Message> warnings, Budget budget) {
        Archive.Request request = new Archive.Request(Messages.concat(file), Archive.EVERY_GAME, null, false);
        RecordText.read(TextSource.of(file, null), null, request, games.andThen(game -> budget.check()), warnings);
    }

    /**
     * All the games of a text.
     *
     * @throws quiver.support.BadInputException naming the game and the line, if the text holds no game or an illegal one
     */
    public static List<GameRecord> parse(String text, Consumer<Message> warnings) {
        List<GameRecord> games = new ArrayList<>();
        Archive.Request request = new Archive.Request(RECORDS.say("the.record"), Archive.EVERY_GAME, null, false);
        Archive.read(new BufferedReader(new StringReader(text)), request, games::add, warnings);
        return List.copyOf(games);
    }

    /** The names that {@link #write} takes. */
    public static List<String> formats() {
        return RecordFormats.writable().stream().map(WritableFormat::name).toList();
    }

    /**
     * One game, to be stored as UTF-8. Several may follow each other in a file. Only {@code sgf} keeps everything.
     *
     * @throws quiver.support.BadInputException if there is no such format, or it has no way to give the game's start
     */
    public static String write(GameRecord record, String format) {
        return RecordFormats.named(format).write(record, "UTF-8");
    }
}

package quiver.app.amazons;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Position;
import quiver.amazons.internal.record.Archive;
import quiver.amazons.internal.record.GameRecord;
import quiver.amazons.internal.record.RecordText;
import quiver.app.cli.Console;
import quiver.support.BadInputException;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;

/** A file of records, or standard input for {@code -}. {@code start} serves for records that name none. */
record RecordFile(
        String name,
        @Nullable Position start,
        @Nullable Charset encoding,
        @Nullable Charset likely,
        Console console) {
    GameRecord game(int number) {
        List<GameRecord> found = new ArrayList<>();
        read(number, false, found::add);
        return found.get(0);
    }

    void read(int game, boolean skipIllegal, Consumer<GameRecord> games) {
        TextSource source = name.equals("-")
                ? TextSource.of("standard input", console.in(), encoding)
                : TextSource.of(path(name), encoding);
        RecordText.read(
                source, likely, new Archive.Request(source.name(), game, start, skipIllegal), games, console::warn);
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(Text.quote(name) + " cannot be a file's name here", e);
        }
    }
}

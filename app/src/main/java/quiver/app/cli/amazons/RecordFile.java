package quiver.app.cli.amazons;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Position;
import quiver.amazons.internal.record.Archive;
import quiver.amazons.internal.record.RecordText;
import quiver.app.cli.Console;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.TextSource;

/** A file of records, or standard input for {@code -}. {@code start} serves for records that name none. */
public record RecordFile(
        String name,
        @Nullable Position start,
        @Nullable Charset encoding,
        @Nullable Charset likely,
        Console console) {
    public GameRecord game(int number) {
        List<GameRecord> found = new ArrayList<>();
        read(number, false, found::add);
        return found.get(0);
    }

    void read(int game, boolean skipIllegal, Consumer<GameRecord> games) {
        TextSource source = name.equals("-")
                ? TextSource.of(Messages.STANDARD_INPUT, console.in(), encoding)
                : TextSource.of(FileErrors.pathOf(name), encoding);
        Archive.Request request = new Archive.Request(source.name(), game, start, skipIllegal);
        RecordText.read(source, likely, request, games, console::warn);
    }
}

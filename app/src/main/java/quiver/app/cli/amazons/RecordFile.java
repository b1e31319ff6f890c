package quiver.app.cli.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Position;
import quiver.amazons.internal.record.Archive;
import quiver.amazons.internal.record.OpeningList;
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
    private static final int LONGEST_LIST = 1 << 24;

    public GameRecord game(int number) {
        List<GameRecord> found = new ArrayList<>();
        read(number, false, found::add);
        return found.get(0);
    }

    void read(int game, boolean skipIllegal, Consumer<GameRecord> games) {
        read(source(), game, skipIllegal, games);
    }

    /** Here a bare line of moves is a game of its own. */
    void readList(int game, Consumer<GameRecord> games) {
        TextSource source = source();
        byte[] list = source.readAll(LONGEST_LIST, OpeningList::numbered).getBytes(UTF_8);
        read(TextSource.of(source.name(), new ByteArrayInputStream(list), UTF_8), game, false, games);
    }

    private TextSource source() {
        return name.equals("-")
                ? TextSource.of(Messages.STANDARD_INPUT, console.in(), encoding)
                : TextSource.of(FileErrors.pathOf(name), encoding);
    }

    private void read(TextSource source, int game, boolean skipIllegal, Consumer<GameRecord> games) {
        Archive.Request request = new Archive.Request(source.name(), game, start, skipIllegal);
        RecordText.read(source, likely, request, games, console::warn);
    }
}

package quiver.app.amazons;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Position;
import quiver.amazons.internal.record.Archive;
import quiver.amazons.internal.record.GameRecord;
import quiver.app.cli.Console;
import quiver.support.BadInputException;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Text;
import quiver.support.internal.TextFiles;

/** A file of records, or standard input for {@code -}. {@code start} serves for records that name none. */
record RecordFile(String name, @Nullable Position start, Console console) {
    GameRecord game(int number) {
        List<GameRecord> found = new ArrayList<>();
        read(number, false, found::add);
        return found.get(0);
    }

    void read(int game, boolean skipIllegal, Consumer<GameRecord> games) {
        String shown = name.equals("-") ? "standard input" : Text.printable(name);
        try (BufferedReader in = name.equals("-") ? TextFiles.decode(console.in()) : TextFiles.open(path(name))) {
            Archive.read(in, new Archive.Request(shown, game, start, skipIllegal), games, console::warn);
        } catch (IOException e) {
            throw FileErrors.cannot("read", shown, e);
        }
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(Text.quote(name) + " cannot be a file's name here", e);
        }
    }
}

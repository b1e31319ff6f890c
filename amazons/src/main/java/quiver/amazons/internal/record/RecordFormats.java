package quiver.amazons.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import quiver.amazons.GameRecord;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** Every record format. Detection, {@code --to}, completion, the page's menu and the round-trip test follow this. */
public final class RecordFormats {
    /** A text goes to the first that recognises it, and otherwise to the very first. */
    private static final List<RecordFormat> ALL = List.of(
            new PlainFormat(),
            new PlainFormat.Digits(),
            new JsonGameReader.Format(),
            new SgfFormat(),
            new ChampionshipFormat(),
            new FenFormat(),
            new LudiiReader.Format());

    private RecordFormats() {}

    public static List<WritableFormat> writable() {
        return ALL.stream()
                .filter(WritableFormat.class::isInstance)
                .map(WritableFormat.class::cast)
                .toList();
    }

    public static WritableFormat named(String name) {
        List<String> known = new ArrayList<>();
        for (WritableFormat format : writable()) {
            if (format.names.contains(name.toLowerCase(Locale.ROOT))) {
                return format;
            }
            known.add(format.name());
        }
        String last = known.remove(known.size() - 1);
        throw RECORDS.badInput("format.unknown", Messages.list(known), last, Text.quote(name));
    }

    /** The first format with the file's extension, or else the very first. */
    public static WritableFormat forFile(String name) {
        return writable().stream()
                .filter(format -> name.toLowerCase(Locale.ROOT).endsWith("." + format.extension()))
                .findFirst()
                .orElse(writable().get(0));
    }

    static RecordFormat detect(String start) {
        for (RecordFormat format : ALL) {
            if (format.recognises(start)) {
                return format;
            }
        }
        return ALL.get(0);
    }

    /** Writes games in the format that the file's name calls for. */
    public static void save(Stream<GameRecord> games, Path file) {
        WritableFormat format = forFile(file.toString());
        AtomicFiles.write(file, out -> {
            for (Iterator<GameRecord> rest = games.iterator(); rest.hasNext(); ) {
                out.write(format.write(rest.next(), "UTF-8").getBytes(UTF_8));
            }
        });
    }
}

package quiver.amazons.internal.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.amazons.internal.AmazonsMessages.ENGINE;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Game;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveText;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;

/** A book as text: under each start, a line for each position. */
public final class BookFile {
    private static final String TITLE = "quiver book ";
    private static final String FROM = "from ";
    private static final String START = "start";
    private static final String END = "end";
    private static final int LONGEST = 1 << 26;
    private static final Pattern ENTRY = Pattern.compile(
            "(?<moves>[^:]+): *(?:(?<result>wins|loses)|(?<percent>\\d{1,2}(?:\\.\\d+)?)%(?:, *searched (?<count>\\d{1,18}))?)",
            Pattern.CASE_INSENSITIVE);

    private BookFile() {}

    public static Book bundled() {
        String name = "default.book";
        return read(TextSource.of(
                Messages.concat(name), Objects.requireNonNull(BookFile.class.getResourceAsStream(name)), UTF_8));
    }

    /** The word {@code bundled}, or a file. Without a name, an empty book. */
    public static Book named(String name) {
        if (name.isEmpty()) {
            return new Book();
        }
        return name.equalsIgnoreCase("bundled") ? bundled() : read(FileErrors.pathOf(name));
    }

    public static Book read(Path file) {
        return read(TextSource.of(file, null));
    }

    public static void write(Book book, Path file) {
        Map<String, TreeSet<String>> byStart = new TreeMap<>();
        for (Book.Entry entry : book.entries()) {
            byStart.computeIfAbsent(entry.game().start().fen(), fen -> new TreeSet<>())
                    .add(lineOf(entry));
        }
        StringBuilder text = new StringBuilder(TITLE + 1 + "\n");
        byStart.forEach((fen, lines) -> text.append(FROM + fen + "\n" + String.join("\n", lines) + "\n"));
        AtomicFiles.writeString(file, text + END + "\n");
    }

    private static String lineOf(Book.Entry entry) {
        List<String> moves = entry.game().moves().stream().map(Object::toString).toList();
        String known = entry.isProved()
                ? entry.chance() == 1 ? "wins" : "loses"
                : String.format(Locale.ROOT, "%.1f%%", 100 * entry.chance())
                        + (entry.simulations() > 0 ? ", searched " + entry.simulations() : "");
        return (moves.isEmpty() ? START : String.join(" ", moves)) + ": " + known;
    }

    private static Book read(TextSource source) {
        List<String> lines =
                source.readAll(LONGEST, text -> text.lines().map(String::strip).toList());
        List<String> filled = lines.stream().filter(line -> !line.isEmpty()).toList();
        Message name = source.name();
        if (filled.isEmpty() || !filled.get(0).matches("(?i)" + TITLE + "\\d+")) {
            throw ENGINE.badInput("book.kind", name);
        }
        if (!filled.get(0).equalsIgnoreCase(TITLE + 1)) {
            throw ENGINE.badInput("book.version", name, filled.get(0).substring(TITLE.length()));
        }
        if (!filled.get(filled.size() - 1).equalsIgnoreCase(END)) {
            throw ENGINE.badInput("book.cut", name);
        }
        Book book = new Book();
        Position start = null;
        int last = lines.lastIndexOf(filled.get(filled.size() - 1));
        for (int i = lines.indexOf(filled.get(0)) + 1; i < last; i++) {
            String line = lines.get(i);
            try {
                if (line.toLowerCase(Locale.ROOT).startsWith(FROM)) {
                    start = Position.fromFen(line.substring(FROM.length()));
                } else if (!line.isEmpty()) {
                    book.put(entryOf(line, start));
                }
            } catch (BadInputException e) {
                throw new BadInputException(ENGINE.say("setting.line", name, i + 1, e.reason()), e);
            }
        }
        return book;
    }

    private static Book.Entry entryOf(String line, @Nullable Position start) {
        Matcher entry = ENTRY.matcher(line);
        if (start == null || !entry.matches()) {
            throw ENGINE.badInput("book.line", Text.quote(line));
        }
        String moves = entry.group("moves").strip();
        Game game = MoveText.play(
                start,
                moves.equalsIgnoreCase(START) ? List.of() : List.of(moves.split("\\s+", -1)),
                (number, why) -> why);
        String count = entry.group("count");
        return entry.group("result") != null
                ? Book.Entry.proved(game, entry.group("result").equalsIgnoreCase("wins"))
                : Book.Entry.estimated(
                        game,
                        Double.parseDouble(entry.group("percent")) / 100,
                        count == null ? 0 : Long.parseLong(count));
    }
}

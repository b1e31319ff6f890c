package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.TextSource;

/** Records from bytes: what their formats say about the encoding, and a warning where names may be garbled. */
public final class RecordText {
    private static final Pattern DECLARED = Pattern.compile("(?i)(?<![a-z])(?:CA|ChArset)\\s*\\[([-\\w]{2,30})]");
    private static final Pattern CHAMPIONSHIP = Pattern.compile("(?im)^\\s*#\\s*\\[AM]");

    /** Chinese that is read a byte at a time never leaves a lone accent, as José does. */
    private static final Pattern GARBLED = Pattern.compile("[^\\p{ASCII}]{2}|\\p{IsHan}|\\p{IsHangul}");

    private RecordText() {}

    /** {@code likely} is the encoding to use where the detector is in doubt and the record declares none. */
    public static void read(
            TextSource source,
            @Nullable Charset likely,
            Archive.Request request,
            Consumer<GameRecord> games,
            Consumer<Message> warnings) {
        source.read(start -> declaration(start).or(() -> Optional.ofNullable(likely)), (in, doubt) -> {
            boolean[] warned = {false};
            Consumer<GameRecord> checked = game -> {
                String words = warned[0] ? "" : words(game);
                if (words.indexOf('\ufffd') >= 0) {
                    warnings.accept(RECORDS.say("not.text", request.name()));
                    warned[0] = true;
                } else if (doubt.isPresent() && GARBLED.matcher(words).find()) {
                    warnings.accept(Messages.placed(request.name(), TextSource.guessed(doubt.get())));
                    warned[0] = true;
                }
                games.accept(game);
            };
            Archive.read(in, request, checked, warnings);
            return true;
        });
    }

    private static String words(GameRecord game) {
        StringBuilder words = new StringBuilder(game.comment());
        game.tags().values().forEach(value -> words.append(' ').append(value));
        game.plies().forEach(ply -> words.append(' ').append(ply.comment()));
        return words.toString();
    }

    /** SGF's CA, or the championship's GBK. A file that really is in UTF-8 leaves no doubt to settle. */
    private static Optional<Charset> declaration(String start) {
        Matcher declared = DECLARED.matcher(start);
        if (!declared.find()) {
            return CHAMPIONSHIP.matcher(start).find()
                    ? Optional.of(Charset.forName(TextSource.CHINESE))
                    : Optional.empty();
        }
        try {
            return Optional.of(TextSource.encodingNamed(declared.group(1)))
                    .filter(charset -> !charset.name().startsWith("UTF"));
        } catch (BadInputException unknownName) {
            return Optional.empty();
        }
    }
}

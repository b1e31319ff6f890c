package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import java.util.List;
import java.util.Locale;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.workbench.internal.cases.Field;

/** The one list of judge formats, which the listing, {@code check}, completion and the shared tests all follow. */
public final class JudgeFormats {
    private static final List<JudgeFormat> ALL = List.of(
            new NimFormat("luogu-p2197", false, 10, "Yes", "No", new Field(1, 10_000, 0, 10_000)),
            new BashFormat(),
            new WythoffFormat("poj-1067", JudgeFormat.ANY),
            new WythoffFormat("luogu-p2252", 1),
            new OneNumberFormat("hdu-2516", "fibonacci", "First win", "Second win", 2, Integer.MAX_VALUE),
            new OneNumberFormat("poj-2484", "ring:2", "Alice", "Bob", 1, 1_000_000),
            new RingFormat(),
            new SlidingPiecesFormat(),
            new SubtractionFormat(),
            new TokensFormat(),
            new NimFormat("hdu-1907", true, 474, "John", "Brother", new Field(1, 47, 1, 4747)),
            new ColouringFormat(),
            new SplittingFormat());

    private JudgeFormats() {}

    public static List<JudgeFormat> all() {
        return ALL;
    }

    public static List<String> names() {
        return ALL.stream().map(JudgeFormat::name).toList();
    }

    /** Finds {@code luogu-p2197} also as {@code P2197} or {@code Luogu2197}, and {@code hdu-1846} as {@code HDU1846}. */
    public static JudgeFormat named(String typed) {
        String key = keyOf(typed);
        for (JudgeFormat format : ALL) {
            if (keyOf(format.name()).equals(key)) {
                return format;
            }
        }
        Message suggestion = Messages.suggestion(typed, names());
        Message advice = suggestion.equals(Messages.NONE) ? JUDGES.say("see.list") : suggestion;
        throw JUDGES.badInput("unknown", Text.quote(typed), advice);
    }

    /** Whether a name is that of a format, or of another problem of the same judges, and so is not meant as a game. */
    public static boolean isProblemName(String typed) {
        String plain = plain(typed);
        return plain.matches("p\\d+")
                || names().stream()
                        .map(name -> name.split("-", 2))
                        .anyMatch(parts -> plain.matches(parts[0] + "[-_ ]?(p?\\d*|" + parts[1] + ")"));
    }

    private static String keyOf(String name) {
        return plain(name).replaceAll("[-_ ]", "").replaceFirst("^(luogup?|p)(?=\\d)", "luogu");
    }

    private static String plain(String typed) {
        String plain = Text.halfWidth(typed).toLowerCase(Locale.ROOT);
        if (plain.chars().anyMatch(c -> c > 127)) {
            for (String spelling : Messages.spellings(JUDGES.say("typed.luogu"))) {
                plain = plain.replace(spelling, "luogu");
            }
        }
        return plain;
    }
}

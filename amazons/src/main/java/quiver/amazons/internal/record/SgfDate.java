package quiver.amazons.internal.record;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import quiver.support.internal.Text;

/** Dates as SGF's {@code DT} wants them. */
final class SgfDate {
    private static final String ISO = "\\d{4}(-\\d\\d){0,2}(,(\\d{4}|\\d\\d)(-\\d\\d){0,2}){0,100}";
    private static final List<String> PATTERNS = List.of(
            "uuuu M d", "uuuuMMdd", "d M uuuu", "M d uuuu", "d MMM uuuu", "d MMMM uuuu", "MMM d uuuu", "MMMM d uuuu");

    private SgfDate() {}

    /** Nothing for what is no date, or is two, as 3/8/2018 is. A time of day is dropped. */
    static Optional<String> of(String written) {
        String date = Text.halfWidth(written).strip();
        if (date.matches(ISO)) {
            return Optional.of(date);
        }
        String words =
                date.replaceAll("[-./,\\s" + (date.matches("\\p{ASCII}*") ? "" : ChineseWords.DATE_MARKS) + "]+", " ");
        if (words.matches("\\d{4}( \\d\\d?)?( \\?+){0,2} ?")) {
            String[] parts = words.replace("?", "").strip().split(" ");
            return Optional.of(parts[0] + (parts.length == 1 ? "" : (parts[1].length() == 1 ? "-0" : "-") + parts[1]));
        }
        List<LocalDate> readings = PATTERNS.stream()
                .flatMap(pattern -> read(words, pattern))
                .distinct()
                .toList();
        return readings.size() == 1 ? Optional.of(readings.get(0).toString()) : Optional.empty();
    }

    private static Stream<LocalDate> read(String words, String pattern) {
        try {
            return Stream.of(LocalDate.from(new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT)
                    .parse(words, new ParsePosition(0))));
        } catch (DateTimeException anotherPattern) {
            return Stream.empty();
        }
    }
}

package quiver.support.internal;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.support.BadInputException;

/** Times as users write them: {@code 200ms}, {@code 1.5s}, {@code 2m}, {@code 1h}. */
public final class Durations {
    private static final Duration LONGEST_IN_NANOS = Duration.ofNanos(Long.MAX_VALUE);

    private Durations() {}

    public static Duration parse(String text) {
        Matcher time = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(ms|s|m|min|h)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw new BadInputException(Text.quote(text) + " is not a time; write it like 200ms, 5s or 2m");
        }
        long unitMicros = switch (time.group(2)) {
            case "ms" -> 1_000L;
            case "s" -> 1_000_000L;
            case "h" -> 3_600_000_000L;
            default -> 60_000_000L;
        };
        long micros = new BigDecimal(time.group(1))
                .multiply(BigDecimal.valueOf(unitMicros))
                .longValue();
        return Duration.ofSeconds(micros / 1_000_000, micros % 1_000_000 * 1000);
    }

    public static String format(Duration time) {
        long millis = time.toMillis();
        if (millis < 1000) {
            return millis + "ms";
        }
        if (millis % 60_000 == 0) {
            return millis / 60_000 + "m";
        }
        return millis / 1000 + (millis % 1000 < 100 ? "" : "." + millis % 1000 / 100) + "s";
    }

    public static long saturatedNanos(Duration time) {
        return time.compareTo(LONGEST_IN_NANOS) >= 0 ? Long.MAX_VALUE : time.toNanos();
    }
}

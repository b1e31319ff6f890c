package quiver.support.internal;

import static quiver.support.internal.Messages.SUPPORT;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as users write them: {@code 200ms}, {@code 1.5s}, {@code 2m}, {@code 1h}. */
public final class Durations {

    private Durations() {}

    public static Duration parse(String text) {
        Matcher time = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(ms|s|m|min|h)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw SUPPORT.badInput("not.time", Text.quote(text));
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
}

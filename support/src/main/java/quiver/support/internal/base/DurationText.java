package quiver.support.internal.base;

import java.time.Duration;

/** Writes a time as users do: {@code 200ms}, {@code 1.5s}, {@code 2m}. */
public final class DurationText {
    private DurationText() {}

    public static String of(Duration time) {
        long millis = time.toMillis();
        if (millis < 1000) {
            return millis + "ms";
        }
        if (millis % 60_000 == 0) {
            return millis / 60_000 + "m";
        }
        return millis / 1000 + (millis % 1000 < 100 ? "" : "." + millis % 1000 / 100) + "s";
    }
}

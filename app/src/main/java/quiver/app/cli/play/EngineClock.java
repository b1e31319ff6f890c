package quiver.app.cli.play;

import static quiver.app.cli.play.TerminalGame.PLAY;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Position;
import quiver.amazons.internal.player.Pace;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Durations;

/** How long the engine thinks: a time for each move, its share of a clock for the whole game, or the less of both. */
final class EngineClock {
    private final Budget budget;
    private final @Nullable Duration perMove;
    private @Nullable Duration left;
    private final Duration increment;

    EngineClock(Budget budget, @Nullable Duration perMove, @Nullable Pace clock) {
        this.budget = budget;
        this.perMove = perMove;
        left = clock == null ? null : Duration.ofMillis(clock.clockMillis());
        increment = Duration.ofMillis(clock == null ? 0 : clock.incrementMillis());
    }

    boolean isRunning() {
        return left != null;
    }

    /** The threads and memory, with no limit of time. */
    Budget untimed() {
        return budget;
    }

    /** For a hint or a move, from now. */
    Budget allowance(Position position) {
        if (left == null) {
            return budget.withTime(perMove == null ? Duration.ofSeconds(2) : perMove);
        }
        return Pace.onClock(left.toMillis(), increment.toMillis())
                .limit(perMove == null ? budget : budget.withTime(perMove), position);
    }

    void charge(Duration spent) {
        if (left != null) {
            left = left.compareTo(spent) > 0 ? left.minus(spent).plus(increment) : increment;
        }
    }

    /** Takes {@code 4:30}, as a tournament's clock shows it, or {@code 270s}. */
    void set(String typed) {
        Matcher face = Pattern.compile("(?:(\\d{1,3}):(?=\\d\\d:))?(\\d{1,4}):([0-5]\\d)")
                .matcher(typed);
        left = face.matches()
                ? Duration.ofHours(face.group(1) == null ? 0 : Long.parseLong(face.group(1)))
                        .plusMinutes(Long.parseLong(face.group(2)))
                        .plusSeconds(Long.parseLong(face.group(3)))
                : Durations.parse(typed);
    }

    Message reading() {
        return left == null
                ? PLAY.say("clock.none")
                : PLAY.say("clock", String.format(Locale.ROOT, "%d:%02d", left.toMinutes(), left.toSecondsPart()));
    }
}

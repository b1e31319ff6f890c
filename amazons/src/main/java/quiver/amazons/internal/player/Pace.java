package quiver.amazons.internal.player;

import java.io.Serializable;
import java.time.Duration;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.support.Budget;
import quiver.support.internal.Durations;
import quiver.support.internal.base.DurationText;

/**
 * How long a player may think: a time a move, what is left on its clock, or a count of nodes. 0 means not set. A pace is
 * {@code assumed} if nobody chose it.
 */
public record Pace(long moveMillis, long clockMillis, long incrementMillis, long nodes, boolean assumed)
        implements Serializable {
    /** A move's time that keeps the longest game within a side's 15 minutes on the SAU platform. */
    public static final Duration USUAL_ON_SAU = Duration.ofSeconds(10);

    /** Kept back on a clock for the time that messages take. */
    private static final long CLOCK_RESERVE_MILLIS = 20;
    /** Games are mostly decided by the time this share of the squares is still empty. */
    private static final double DECIDED_AT = 0.35;

    public static Pace assumedPerMove(Duration time) {
        return new Pace(time.toMillis(), 0, 0, 0, true);
    }

    public static Pace perMove(Duration time) {
        return new Pace(Math.max(1, time.toMillis()), 0, 0, 0, false);
    }

    public static Pace ofNodes(long nodes) {
        return new Pace(0, 0, 0, nodes, false);
    }

    public static Pace onClock(long millis, long incrementMillis) {
        return new Pace(0, Math.max(1, millis), incrementMillis, 0, false);
    }

    /** Reads a clock and perhaps an increment, such as {@code 10s+100ms}. */
    public static Pace parseClock(String text) {
        String[] parts = text.split("\\+", 2);
        return onClock(
                Durations.parse(parts[0]).toMillis(),
                parts.length == 2 ? Durations.parse(parts[1]).toMillis() : 0);
    }

    public boolean isTimed() {
        return moveMillis > 0 || clockMillis > 0;
    }

    public long nodeLimit() {
        return nodes > 0 ? nodes : Long.MAX_VALUE;
    }

    /** The budget for one move in {@code position}, from now. */
    public Budget limit(Budget budget, Position position) {
        return limit(budget, position, 0);
    }

    /** The same when the clock will be refilled after {@code movesToGo} moves; 0 means never. */
    public Budget limit(Budget budget, Position position, long movesToGo) {
        Budget limited = moveMillis > 0
                ? budget.withTime(Duration.ofMillis(moveMillis).minusNanos(Math.min(moveMillis, 250) * 20_000))
                : budget;
        if (clockMillis == 0) {
            return limited;
        }
        double undecided = Board.of(position.fen()).emptyCount() - DECIDED_AT * position.width() * position.height();
        double movesLeft = Math.min(Math.max(0, undecided) / 2 * 0.7 + 4, movesToGo > 0 ? movesToGo : Double.MAX_VALUE);
        long usable = Math.max(0, clockMillis - CLOCK_RESERVE_MILLIS);
        return limited.withTime(Duration.ofMillis((long) Math.min(usable / movesLeft + incrementMillis, usable * 0.6)));
    }

    /** Journals and checkpoints hold these words, so they must not change. */
    @Override
    public String toString() {
        if (clockMillis > 0) {
            return DurationText.of(Duration.ofMillis(clockMillis)) + "+"
                    + DurationText.of(Duration.ofMillis(incrementMillis));
        }
        return moveMillis > 0 ? DurationText.of(Duration.ofMillis(moveMillis)) + " a move" : nodes + " nodes a move";
    }
}

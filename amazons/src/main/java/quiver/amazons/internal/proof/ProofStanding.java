package quiver.amazons.internal.proof;

import static quiver.amazons.internal.AmazonsMessages.PROOFS;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import quiver.support.Message;
import quiver.support.internal.Messages;

/**
 * How far an unfinished proof has come. It expects the side to move to win by the move {@code tried}, or without one to
 * lose, and has refuted {@code refuted} of the {@code options} that the loser then has.
 */
public record ProofStanding(
        @Nullable String tried,
        int refuted,
        int options,
        int failedMoves,
        @Nullable Duration timeLeft) {
    private static final long DAY = 86400;
    private static final long YEAR = 365 * DAY;

    public Message words() {
        Message settled = tried == null
                ? PROOFS.say("standing.moves", refuted, options)
                : PROOFS.say("standing.replies", tried, refuted, options);
        Message failed = failedMoves == 0 ? Messages.NONE : PROOFS.say("standing.failed", failedMoves);
        Message left = timeLeft == null ? Messages.NONE : PROOFS.say("standing.left", roughly(timeLeft));
        return options == 0 ? PROOFS.say("standing.none", failed) : Messages.concat(settled, failed, left);
    }

    /** The start of a progress line, which ends with the counts. */
    String activity() {
        return (timeLeft == null ? "" : "about " + roughly(timeLeft) + " to go; ")
                + (tried == null ? "moves refuted" : "replies to " + tried + " refuted");
    }

    static Message roughly(Duration time) {
        long seconds = time.toSeconds() + 1;
        if (seconds < 120) {
            return PROOFS.say("time.seconds", seconds);
        }
        if (seconds < 7200) {
            return PROOFS.say("time.minutes", seconds / 60);
        }
        if (seconds < 3 * DAY) {
            return PROOFS.say("time.hours", seconds / 3600);
        }
        return seconds < 3 * YEAR ? PROOFS.say("time.days", seconds / DAY) : PROOFS.say("time.years", seconds / YEAR);
    }
}

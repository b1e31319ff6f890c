package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import org.jspecify.annotations.Nullable;
import quiver.app.report.amazons.AmazonsWords;
import quiver.lab.internal.match.Score;
import quiver.support.Message;
import quiver.support.internal.Messages;

/** Player A's score. An Elo figure that is unbounded is null. */
public record ScoreReport(
        int games,
        int wins,
        int losses,
        @Nullable Long elo,
        @Nullable Long eloLow,
        @Nullable Long eloHigh) {
    public static ScoreReport of(Score score) {
        Long low = finite(score.lowElo());
        Long high = finite(score.highElo());
        return new ScoreReport(score.games(), score.wins(), score.losses(), finite(score.elo()), low, high);
    }

    /** What follows the player's name in a sentence. */
    Message words() {
        if (games == 0) {
            return AMAZONS.say("score.none");
        }
        Score score = new Score(wins, losses);
        String share = AmazonsWords.decimal(100.0 * wins / games, 1);
        Message lead = signed(score.elo());
        return AMAZONS.say("score", wins, games, share, lead, signed(score.lowElo()), signed(score.highElo()));
    }

    private static Message signed(double elo) {
        Object size = Double.isFinite(elo) ? Math.round(Math.abs(elo)) : AMAZONS.say("infinity");
        return Messages.concat(elo < 0 ? "-" : "+", size);
    }

    private static @Nullable Long finite(double elo) {
        return Double.isFinite(elo) ? Long.valueOf(Math.round(elo)) : null;
    }
}

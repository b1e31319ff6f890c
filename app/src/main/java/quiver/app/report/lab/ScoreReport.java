package quiver.app.report.lab;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.lab.internal.match.Score;

/** A score in words and as JSON. */
public final class ScoreReport {
    private ScoreReport() {}

    public static String text(Score score, Language language) {
        if (score.games() == 0) {
            return language.pick("finished no game", "没有下完任何一局");
        }
        return String.format(
                Locale.ROOT,
                language.pick(
                        "won %d of %d (%.1f%%): %s Elo (95%%: %s to %s)",
                        "胜 %d 局，共 %d 局（%.1f%%）：%s Elo（95%% 置信区间：%s 至 %s）"),
                score.wins(),
                score.games(),
                100.0 * score.wins() / score.games(),
                elo(score.elo(), language),
                elo(score.lowElo(), language),
                elo(score.highElo(), language));
    }

    /** An Elo figure that is unbounded is null. */
    public static Map<String, @Nullable Object> json(Score score) {
        return Json.object(
                "games",
                score.games(),
                "wins",
                score.wins(),
                "losses",
                score.losses(),
                "elo",
                finite(score.elo()),
                "eloLow",
                finite(score.lowElo()),
                "eloHigh",
                finite(score.highElo()));
    }

    private static String elo(double elo, Language language) {
        return (elo < 0 ? "-" : "+")
                + (Double.isFinite(elo) ? Long.toString(Math.round(Math.abs(elo))) : language.pick("infinity", "∞"));
    }

    private static @Nullable Long finite(double elo) {
        return Double.isFinite(elo) ? Long.valueOf(Math.round(elo)) : null;
    }
}

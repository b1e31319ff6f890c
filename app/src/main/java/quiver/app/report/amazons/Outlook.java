package quiver.app.report.amazons;

import static quiver.app.report.amazons.Sides.chinese;

import java.util.Locale;
import quiver.amazons.Analysis;
import quiver.amazons.Side;
import quiver.app.report.Language;

/** An analysis in one sentence, which says whether it is proved or estimated. */
public final class Outlook {
    private Outlook() {}

    public static String describe(Side mover, Analysis analysis, Language language) {
        if (!analysis.isProved()) {
            String percent =
                    String.format(Locale.ROOT, "%.1f%%", Math.max(0.1, Math.min(99.9, 100 * analysis.winChance())));
            return language.pick(
                    mover + "'s chance of winning is an estimated " + percent + ".",
                    chinese(mover) + "的胜率估计为 " + percent + "。");
        }
        int margin = analysis.margin().getAsInt();
        Side winner = margin > 0 ? mover : mover.opponent();
        boolean exact = analysis.isMarginExact();
        return language.pick(
                "Proved: " + winner + " wins, by a margin of " + (exact ? "" : "at least ") + Math.abs(margin) + ".",
                "已证明：" + chinese(winner) + "获胜，" + (exact ? "" : "至少") + "领先 " + Math.abs(margin) + " 步。");
    }
}

package quiver.app.report.amazons;

import java.util.Locale;
import quiver.amazons.Analysis;
import quiver.amazons.Side;
import quiver.support.Message;
import quiver.support.internal.Bundle;

/** The bundle of the Amazons commands and routes, and the phrases that several of them share. */
public final class AmazonsWords {
    public static final Bundle AMAZONS = new Bundle("quiver.app.messages.amazons");

    private AmazonsWords() {}

    public static Message name(Side side) {
        return AMAZONS.say(side == Side.WHITE ? "white" : "black");
    }

    /** An analysis in one sentence, which says whether it is proved or estimated. */
    public static Message outlook(Side mover, Analysis analysis) {
        if (!analysis.isProved()) {
            return AMAZONS.say("estimate", name(mover), chance(analysis.winChance(), false));
        }
        int margin = analysis.margin().getAsInt();
        Message winner = name(margin > 0 ? mover : mover.opponent());
        return AMAZONS.say(analysis.isMarginExact() ? "proved" : "proved.at.least", winner, Math.abs(margin));
    }

    /** A move's proved result, or its estimated chance, which never shows as certain. */
    public static Object chance(double share, boolean proved) {
        return proved
                ? AMAZONS.say(share == 1 ? "line.wins" : "line.loses")
                : percent(Math.max(0.001, Math.min(0.999, share)));
    }

    public static String percent(double share) {
        return decimal(100 * share, 1) + "%";
    }

    public static String decimal(double number, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", number);
    }
}

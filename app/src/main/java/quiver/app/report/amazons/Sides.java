package quiver.app.report.amazons;

import quiver.amazons.Side;
import quiver.support.Message;
import quiver.support.internal.Bundle;

/** The names of the sides. In English they are a {@link Side}'s own. */
public final class Sides {
    public static final Bundle AMAZONS_REPORTS = new Bundle("quiver.app.messages.amazons");

    private Sides() {}

    public static Message name(Side side) {
        return side == Side.WHITE ? AMAZONS_REPORTS.say("white") : AMAZONS_REPORTS.say("black");
    }

    public static String chinese(Side side) {
        return side == Side.WHITE ? "白方" : "黑方";
    }
}

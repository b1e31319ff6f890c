package quiver.app.amazons;

import quiver.amazons.Side;

/** The names of the sides. In English they are a {@link Side}'s own. */
final class Sides {
    private Sides() {}

    static String chinese(Side side) {
        return side == Side.WHITE ? "白方" : "黑方";
    }
}

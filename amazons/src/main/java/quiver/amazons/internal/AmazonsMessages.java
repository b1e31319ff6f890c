package quiver.amazons.internal;

import quiver.support.internal.Bundle;

/** The module's bundles, by topic. */
public final class AmazonsMessages {
    public static final Bundle BOARD = new Bundle("quiver.amazons.messages.board");
    public static final Bundle ENGINE = new Bundle("quiver.amazons.messages.engine");
    public static final Bundle PROOFS = new Bundle("quiver.amazons.messages.proofs");
    public static final Bundle RECORDS = new Bundle("quiver.amazons.messages.records");
    public static final Bundle PLAYERS = new Bundle("quiver.amazons.messages.players");

    private AmazonsMessages() {}
}

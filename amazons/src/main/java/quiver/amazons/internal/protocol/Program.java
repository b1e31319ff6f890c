package quiver.amazons.internal.protocol;

import quiver.amazons.internal.player.Player;

/** A player that is another program. */
abstract class Program implements Player {
    final Dialogue dialogue;

    Program(String command) {
        dialogue = new Dialogue(command);
    }

    @Override
    public final String lastInput() {
        return dialogue.lastInput();
    }

    @Override
    public final void close() {
        dialogue.close();
    }
}

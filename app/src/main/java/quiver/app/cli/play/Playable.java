package quiver.app.cli.play;

import java.util.List;
import quiver.support.Message;

/**
 * A game that {@link TerminalGame} can run. The two sides are numbered 0 and 1, and move in turn.
 *
 * @param <S> a position, which is never changed
 */
public interface Playable<S> {
    /** A move as it is shown, and the position that it leaves. */
    record Ply<S>(Message text, S result) {}

    /** The names of side 0 and side 1. */
    List<Message> sides();

    /** The side to move in a position from which a game starts. */
    default int openingSide(S start) {
        return 0;
    }

    /** The board as lines of text, with ANSI colours if asked. */
    String show(S position, boolean colour);

    boolean canMove(S position);

    /** How a game has ended, in a position without moves. */
    default Message result(S end, int toMove) {
        return TerminalGame.PLAY.say("result", sides().get(toMove), sides().get(1 - toMove));
    }

    /** Reads a typed move. Throws {@link quiver.support.BadInputException}, saying why, if it is not legal. */
    Ply<S> read(S position, String typed);

    /** The computer's move. Level 1 plays at random, and {@link TerminalGame#TOP_LEVEL} as well as it can. */
    Ply<S> choose(S position, int level);

    Message hint(S position);

    /** How to type a move, and any commands of this game's own. */
    Message help();

    /** May work in the background while a person types. What it returns stops that work, and waits for its end. */
    default Runnable whileWaiting(S position, int level) {
        return () -> {};
    }

    /** Hears of the position after each change, so that it can be kept. */
    default void changed(S position) {}

    /** Runs a command of this game's own, such as save. Returns false if {@code word}, in lower case, is not one. */
    default boolean command(String word, String argument, History<S> history) {
        return false;
    }
}

package quiver.amazons.internal.board;

import quiver.support.BadInputException;
import quiver.theory.impartial.Phrase;

/** A move is unreadable or illegal. The message is English, and the reason can be put into another language. */
public final class BadMoveException extends BadInputException {
    private static final long serialVersionUID = 1;

    public BadMoveException(Phrase reason) {
        super(reason);
    }
}

package quiver.theory.impartial;

import quiver.support.Message;

/** A {@link Message}, by the name under which verdicts and moves give it. Its arguments are strings and other phrases. */
public interface Phrase extends Message {
    /** The same message as a phrase. */
    static Phrase of(Message message) {
        return message instanceof Phrase phrase ? phrase : new MessagePhrase(message);
    }
}

package quiver.theory.impartial;

import quiver.support.Message;

/** A {@link Message}, by the name under which verdicts and moves give it. Its arguments are strings and other phrases. */
public interface Phrase extends Message {}

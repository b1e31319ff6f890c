package quiver.theory.impartial;

import java.util.List;
import quiver.theory.impartial.internal.lists.Lazy;

/** Where in a position a move is made: a part of one term. */
record Place<P>(Term<P> term, int termIndex, int partIndex) {
    static Iterable<Place<?>> allOf(Position position) {
        List<Term<?>> terms = position.terms();
        return Lazy.flatMap(
                Lazy.indices(0, terms.size()),
                term -> Lazy.map(
                        Lazy.indices(0, terms.get(term).parts().size()),
                        part -> new Place<>(terms.get(term), term, part)));
    }

    P part() {
        return term.parts().get(partIndex);
    }

    String words() {
        return term.rules().format(part());
    }

    /** The part with its game's name. */
    String text() {
        return term.nameOf(part()) + " " + words();
    }

    Iterable<Move> moves(Position position) {
        return Lazy.map(term.notation().options(part()), option -> new Move(position, this, option));
    }
}

package quiver.theory.impartial.internal.solve;

import java.util.List;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.Lazy;

/** A part together with its rules, so that parts of different games can be searched as one game. */
record Piece<P>(Ruleset<P> rules, P part) {
    /** The game whose parts are pieces. */
    static final Ruleset<Piece<?>> ANY_GAME = new Ruleset<>() {
        @Override
        public List<Piece<?>> parse(Words words) {
            throw new UnsupportedOperationException("pieces come from positions that are already parsed");
        }

        @Override
        public Iterable<List<Piece<?>>> options(Piece<?> piece) {
            return piece.options();
        }
    };

    static <P> List<Piece<?>> of(Ruleset<P> rules, List<P> parts) {
        Piece<?>[] pieces = new Piece<?>[parts.size()];
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = new Piece<>(rules, parts.get(i));
        }
        return List.of(pieces);
    }

    Iterable<List<Piece<?>>> options() {
        return Lazy.map(rules.options(part), option -> of(rules, option));
    }
}

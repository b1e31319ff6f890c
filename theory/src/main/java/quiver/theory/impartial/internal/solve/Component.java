package quiver.theory.impartial.internal.solve;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.internal.BuiltIn;
import quiver.theory.impartial.internal.Lazy;
import quiver.theory.impartial.internal.text.Brief;

/** One part of a position, and where it stands. */
public record Component<P>(Term<P> term, int termIndex, int partIndex, P part) {
    public static Iterable<Component<?>> of(Position position) {
        List<Term<?>> terms = position.terms();
        return Lazy.flatMap(Lazy.indices(0, terms.size()), index -> of(terms.get(index), index));
    }

    private static <P> Iterable<Component<?>> of(Term<P> term, int termIndex) {
        return Lazy.map(Lazy.indices(0, term.parts().size()), index -> at(term, termIndex, index));
    }

    public static <P> Component<P> at(Term<P> term, int termIndex, int partIndex) {
        return new Component<>(term, termIndex, partIndex, term.parts().get(partIndex));
    }

    static long count(Position position) {
        long count = 0;
        for (Term<?> term : position.terms()) {
            count += term.parts().size();
        }
        return count;
    }

    boolean isAt(Component<?> other) {
        return termIndex == other.termIndex && partIndex == other.partIndex;
    }

    public Ruleset<P> rules() {
        return term.rules();
    }

    public Iterable<Choice<?>> choices() {
        return choices(rules().options(part));
    }

    /** The moves to these options, each once, even if the rules reach one in several ways. */
    Iterable<Choice<?>> choices(Iterable<List<P>> options) {
        return () -> {
            Set<List<P>> seen = new HashSet<>();
            Iterable<List<P>> distinct = rules() instanceof BuiltIn ? options : Lazy.filter(options, seen::add);
            return Lazy.<List<P>, Choice<?>>map(distinct, option -> new Choice<>(this, option))
                    .iterator();
        };
    }

    /** The part with its game's name. */
    public String text() {
        return (rules() instanceof BuiltIn<P> game ? game.nameOf(part) : term.name()) + " " + rules().format(part);
    }

    /** The same, short enough for a sentence. */
    String label() {
        return Brief.of(text());
    }
}

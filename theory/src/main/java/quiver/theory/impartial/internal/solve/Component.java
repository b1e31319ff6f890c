package quiver.theory.impartial.internal.solve;

import java.util.List;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.Theorems;
import quiver.theory.impartial.internal.text.Brief;

/** One part of a position, and where it stands. */
public record Component<P>(Term<P> term, int termIndex, int partIndex, P part) {
    static Iterable<Component<?>> of(Position position) {
        List<Term<?>> terms = position.terms();
        return Lazy.flatMap(Lazy.indices(0, terms.size()), index -> of(terms.get(index), index));
    }

    private static <P> Iterable<Component<?>> of(Term<P> term, int termIndex) {
        return Lazy.map(Lazy.indices(0, term.parts().size()), index -> at(term, termIndex, index));
    }

    static <P> Component<P> at(Term<P> term, int termIndex, int partIndex) {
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

    Ruleset<P> rules() {
        return term.rules();
    }

    Theorems<P> theorems() {
        return Theorems.of(rules());
    }

    Iterable<Choice<?>> choices() {
        return choices(rules().options(part));
    }

    /** The moves to these options, each once, even if the rules reach one in several ways. */
    Iterable<Choice<?>> choices(Iterable<List<P>> options) {
        return Lazy.map(
                theorems().mayRepeatOptions() ? Lazy.distinct(options) : options, option -> new Choice<>(this, option));
    }

    /** The part with its game's name, short enough for a sentence. */
    String label() {
        return Brief.of(term.nameOf(part) + " " + rules().format(part));
    }
}

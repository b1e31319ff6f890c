package quiver.theory.impartial;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.theory.impartial.internal.Lazy;
import quiver.theory.impartial.internal.solve.Choice;
import quiver.theory.impartial.internal.solve.Component;
import quiver.theory.impartial.internal.text.PositionTokens;

/** A sum of games, and the convention under which it is played. Its text can be parsed back. */
public final class Position {
    private final List<Term<?>> terms;
    private final boolean misere;

    Position(List<Term<?>> terms, boolean misere) {
        this.terms = List.copyOf(terms);
        this.misere = misere;
    }

    /** Reads built-in games, as in {@code wythoff 3 5 + bash:3 10}. */
    public static Position parse(String text) {
        return parse(text, Games::named, () -> {
            throw new BadInputException("there is no input for - to stand for");
        });
    }

    /** Finds games in {@code catalog}. A lone {@code -} stands for {@code input}: a game's numbers, or everything. */
    public static Position parse(String text, Function<String, Ruleset<?>> catalog, Supplier<String> input) {
        return new Position(new PositionParser(catalog, input).terms(text), false);
    }

    public static <P> Position of(String name, Ruleset<P> rules, List<P> parts) {
        return new Position(List.of(new Term<>(name, rules, parts)), false);
    }

    public static <P> Position parse(String name, Ruleset<P> rules, Words words) {
        return of(name, rules, rules.parse(words));
    }

    /** Text that is read back as one word, whatever spaces, commas or signs it holds. */
    public static String quote(String word) {
        return PositionTokens.quote(word);
    }

    public Position plus(Position other) {
        List<Term<?>> both = new ArrayList<>(terms);
        both.addAll(other.terms);
        return new Position(both, misere || other.misere);
    }

    /** The same position, in which the player who cannot move wins. */
    public Position misere() {
        return new Position(terms, true);
    }

    /** Throws {@link BadInputException} if the games' own conventions differ and {@link #misere} did not settle it. */
    public boolean isMisere() {
        int misereTerms = 0;
        for (Term<?> term : terms) {
            misereTerms += term.rules().isMisere() ? 1 : 0;
        }
        if (!misere && misereTerms > 0 && misereTerms < terms.size()) {
            throw new BadInputException(
                    "this sum mixes misère and normal rules; --misere plays all of it by the misère rule");
        }
        return misere || misereTerms > 0;
    }

    public List<Term<?>> terms() {
        return terms;
    }

    /** Every legal move, lazily: there may be more than could ever be listed. */
    public Iterable<Move> moves() {
        return Lazy.map(Lazy.flatMap(Component.of(this), Component::choices), choice -> new Move(this, choice));
    }

    /** The moves in one part, lazily. Parts are counted from 0, through all the terms. */
    public Iterable<Move> moves(int part) {
        return Lazy.map(component(part).choices(), choice -> new Move(this, choice));
    }

    /** As {@link #parseMove(String, Locale)}, given a part and the words of what it becomes. */
    public Move parseMove(int part, String replacement, Locale locale) {
        return new MoveReader(this, locale).move(component(part), List.of(replacement));
    }

    private Component<?> component(int part) {
        int rest = part;
        for (int term = 0; rest >= 0 && term < terms.size(); term++) {
            if (rest < terms.get(term).parts().size()) {
                return Component.at(terms.get(term), term, rest);
            }
            rest -= terms.get(term).parts().size();
        }
        throw new BadInputException("the position has no part " + part + "; they are counted from 0");
    }

    /**
     * Reads a move as a change ({@code 3 -> 1}), as the position after it, or in the words of its description. Throws
     * {@link BadInputException}, saying why in the locale's language, if it is not legal.
     */
    public Move parseMove(String text, Locale locale) {
        return new MoveReader(this, locale).read(text);
    }

    Position after(Choice<?> choice) {
        List<Term<?>> changed = new ArrayList<>(terms);
        changed.set(choice.from().termIndex(), termAfter(choice));
        return new Position(changed, misere);
    }

    private static <P> Term<P> termAfter(Choice<P> choice) {
        return choice.from().term().replace(choice.from().partIndex(), choice.option());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position && misere == position.misere && terms.equals(position.terms);
    }

    @Override
    public int hashCode() {
        return terms.hashCode() + Boolean.hashCode(misere);
    }

    /** The text has no mark for {@link #misere}. A position with nothing left is written {@code nim 0}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" + ").setEmptyValue("nim 0");
        for (Term<?> term : terms) {
            if (!term.parts().isEmpty()) {
                text.add(term.toString());
            }
        }
        return text.toString();
    }
}

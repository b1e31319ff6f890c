package quiver.theory.impartial;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.text.PositionTokens;

/** A sum of games, and the convention under which it is played. Its text can be parsed back. */
public final class Position {
    private final List<Term<?>> terms;
    private final boolean misere;

    Position(List<Term<?>> terms, boolean misere) {
        this.terms = List.copyOf(terms);
        this.misere = misere;
    }

    /**
     * Reads built-in games, as in {@code wythoff 3 5 + bash:3 10}.
     *
     * @throws BadInputException if the text is no position
     * @throws quiver.support.LimitException if a number or a board is past its limit
     */
    public static Position parse(String text) {
        return parse(text, Games::named, () -> {
            throw POSITIONS.badInput("no.input");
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

    /**
     * Whether the player who cannot move wins.
     *
     * @throws BadInputException if the games' own conventions differ and {@link #misere} did not settle it
     */
    public boolean isMisere() {
        int misereTerms = 0;
        for (Term<?> term : terms) {
            misereTerms += term.rules().isMisere() ? 1 : 0;
        }
        if (!misere && misereTerms > 0 && misereTerms < terms.size()) {
            throw POSITIONS.badInput("mixed");
        }
        return misere || misereTerms > 0;
    }

    public List<Term<?>> terms() {
        return terms;
    }

    /** Every legal move, lazily: there may be more than could ever be listed. */
    public Iterable<Move> moves() {
        return Lazy.flatMap(Place.allOf(this), place -> place.moves(this));
    }

    /**
     * The moves in one part, lazily. Parts are counted from 0, through all the terms.
     *
     * @throws BadInputException if there is no such part
     */
    public Iterable<Move> moves(int part) {
        return place(part).moves(this);
    }

    /** As {@link #parseMove(String, Locale)}, given a part and the words of what it becomes. */
    public Move parseMove(int part, String replacement, Locale locale) {
        return new MoveReader(this, locale).move(place(part), List.of(replacement));
    }

    private Place<?> place(int part) {
        int rest = part;
        for (int term = 0; rest >= 0 && term < terms.size(); term++) {
            if (rest < terms.get(term).parts().size()) {
                return new Place<>(terms.get(term), term, rest);
            }
            rest -= terms.get(term).parts().size();
        }
        throw POSITIONS.badInput("no.part", part);
    }

    /**
     * Reads a move as a change ({@code 3 -> 1}), as the position after it, or in the words of its description.
     *
     * @throws BadInputException if it is not legal; unlike others, its message is in the locale's language
     */
    public Move parseMove(String text, Locale locale) {
        return new MoveReader(this, locale).read(text);
    }

    Position with(int index, Term<?> term) {
        List<Term<?>> changed = new ArrayList<>(terms);
        changed.set(index, term);
        return new Position(changed, misere);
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

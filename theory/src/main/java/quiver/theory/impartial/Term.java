package quiver.theory.impartial;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.internal.lists.Numbers;
import quiver.theory.impartial.internal.text.Notation;
import quiver.theory.impartial.internal.text.PositionTokens;

/** One game of a sum with its parts, such as {@code nim 3 4}. */
public final class Term<P> {
    private final Notation<P> notation;
    private final Ruleset<P> rules;
    private final List<P> parts;

    Term(String name, Ruleset<P> rules, List<P> parts) {
        this.notation = PlainNotation.unlessBuiltIn(name, rules);
        this.rules = rules;
        this.parts = parts instanceof Numbers ? parts : List.copyOf(parts);
    }

    public String name() {
        return notation.name();
    }

    /** The name under which a part is written. It differs where a move turns one game into another. */
    public String nameOf(P part) {
        return notation.nameOf(part);
    }

    /** What a move is, for a built-in game. */
    public Optional<Phrase> rule() {
        return isBuiltIn() ? Optional.of(Phrase.of(notation.rule())) : Optional.empty();
    }

    private boolean isBuiltIn() {
        return !(notation instanceof PlainNotation);
    }

    Notation<P> notation() {
        return notation;
    }

    public Ruleset<P> rules() {
        return rules;
    }

    public List<P> parts() {
        return parts;
    }

    Term<P> replace(int index, List<P> option) {
        return new Term<>(name(), rules, Numbers.splice(parts, index, option));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Term<?> term && name().equals(term.name()) && parts.equals(term.parts);
    }

    @Override
    public int hashCode() {
        return 31 * name().hashCode() + parts.hashCode();
    }

    @Override
    public String toString() {
        if (parts instanceof Numbers numbers && isBuiltIn()) {
            return name() + " " + Numbers.join(numbers);
        }
        StringBuilder text = new StringBuilder();
        String previous = null;
        for (P part : parts) {
            String game = nameOf(part);
            if (!game.equals(previous) || !rules.listsParts()) {
                text.append(previous == null ? "" : " + ").append(PositionTokens.quoteName(game));
            }
            text.append(' ').append(rules.format(part));
            previous = game;
        }
        return text.toString();
    }
}

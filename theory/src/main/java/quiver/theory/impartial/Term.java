package quiver.theory.impartial;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.internal.BuiltIn;
import quiver.theory.impartial.internal.Numbers;
import quiver.theory.impartial.internal.text.PositionTokens;

/** One game of a sum with its parts, such as {@code nim 3 4}. */
public final class Term<P> {
    private final String name;
    private final Ruleset<P> rules;
    private final List<P> parts;

    Term(String name, Ruleset<P> rules, List<P> parts) {
        this.name = rules instanceof BuiltIn<P> builtIn ? builtIn.name() : name;
        this.rules = rules;
        this.parts = parts instanceof Numbers ? parts : List.copyOf(parts);
    }

    public String name() {
        return name;
    }

    public Ruleset<P> rules() {
        return rules;
    }

    public List<P> parts() {
        return parts;
    }

    Term<P> replace(int index, List<P> option) {
        return new Term<>(name, rules, Numbers.splice(parts, index, option));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Term<?> term && name.equals(term.name) && parts.equals(term.parts);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + parts.hashCode();
    }

    @Override
    public String toString() {
        if (parts instanceof Numbers numbers && rules instanceof BuiltIn) {
            return name + " " + Numbers.join(numbers);
        }
        StringBuilder text = new StringBuilder();
        String previous = null;
        for (P part : parts) {
            String game = rules instanceof BuiltIn<P> builtIn ? builtIn.nameOf(part) : name;
            if (!game.equals(previous) || !rules.listsParts()) {
                text.append(previous == null ? "" : " + ").append(PositionTokens.quoteName(game));
            }
            text.append(' ').append(rules.format(part));
            previous = game;
        }
        return text.toString();
    }
}

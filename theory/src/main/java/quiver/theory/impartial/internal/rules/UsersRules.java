package quiver.theory.impartial.internal.rules;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.theory.impartial.ClosedForm;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;

/** Rules from outside Quiver, which have at most a closed form. */
record UsersRules<P>(Ruleset<P> rules, @Nullable ClosedForm<P> form) implements Theorems<P> {
    @Override
    public List<P> parse(Words words) {
        return rules.parse(words);
    }

    @Override
    public Iterable<List<P>> options(P part) {
        return rules.options(part);
    }

    @Override
    public Optional<NimValue> nimValue(P part, Budget budget) {
        return form == null ? Optional.empty() : form.nimValue(part, budget);
    }

    @Override
    public Optional<Iterable<List<P>>> optionsOfValue(P part, NimValue value, Budget budget) {
        return form == null ? Optional.empty() : form.optionsOfValue(part, value, budget);
    }
}

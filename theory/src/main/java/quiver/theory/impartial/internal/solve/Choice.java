package quiver.theory.impartial.internal.solve;

import java.util.List;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.internal.BuiltIn;
import quiver.theory.impartial.internal.text.MoveWording;

/** A move: one part of a position, and what it becomes. */
public record Choice<P>(Component<P> from, List<P> option) {
    public Phrase describe() {
        Ruleset<P> rules = from.rules();
        if (rules instanceof BuiltIn<P> builtIn) {
            return builtIn.describe(from.partIndex(), from.part(), option);
        }
        String before = rules.format(from.part());
        return option.isEmpty()
                ? MoveWording.REMOVE.with(before)
                : MoveWording.CHANGE.with(before, String.join(" + ", words()));
    }

    public List<String> words() {
        return option.stream().map(from.rules()::format).toList();
    }
}

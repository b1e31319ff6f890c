package quiver.theory.impartial.internal;

import static java.util.Collections.frequency;

import java.util.List;
import java.util.Optional;
import java.util.stream.StreamSupport;
import quiver.support.Budget;
import quiver.theory.impartial.ClosedForm;
import quiver.theory.impartial.Phrase;
import quiver.theory.impartial.Ruleset;

/** What a built-in game adds to its rules: a theorem, and words for its moves and reasons. */
public interface BuiltIn<P> extends ClosedForm<P> {
    String name();

    /** The name under which a part is written. It differs where a move turns one game into another. */
    default String nameOf(P part) {
        return name();
    }

    /** The move from the part at {@code index}, counted from 0, to {@code option}. */
    Phrase describe(int index, P part, List<P> option);

    /** Why the part has its value or, if it stands {@code alone}, its outcome. Nothing asks for the plain mex. */
    default List<Phrase> explain(P part, boolean alone, Budget budget) {
        return List.of();
    }

    /** Whether {@link #optionsOfValue} finds all such options, and not only enough of them to win. */
    default boolean findsEveryOption(P part) {
        return true;
    }

    /** A lower bound on the positions that a search from here must visit, so that a hopeless one never starts. */
    double leastPositions(P part);

    /** What a move is, for a player who has typed something else. */
    Phrase rule();

    /** The option that a player means by {@code typed}, if it is legal. A game with very many options overrides it. */
    default Optional<List<P>> findOption(P part, List<P> typed) {
        return scanOptions(this, part, typed);
    }

    /** Looks among the first million options for one with the same parts, in any order. */
    static <P> Optional<List<P>> scanOptions(Ruleset<P> rules, P part, List<P> typed) {
        return StreamSupport.stream(rules.options(part).spliterator(), false)
                .limit(1_000_000)
                .filter(option -> option.size() == typed.size()
                        && option.stream().allMatch(each -> frequency(option, each) == frequency(typed, each)))
                .findFirst();
    }
}

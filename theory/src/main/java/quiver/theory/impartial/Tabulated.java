package quiver.theory.impartial;

import java.util.List;
import java.util.Optional;
import quiver.support.Budget;

/** Rules whose positions are given by a few named numbers, so that their values form a table. */
public interface Tabulated<P> extends Ruleset<P> {
    /** The names of the numbers, in the order in which {@link #parse} reads them. */
    List<String> parameters();

    /** The position in one cell of a table. */
    default List<P> positionAt(long... arguments) {
        return parse(Words.of(arguments));
    }

    /**
     * The whole table by a method faster than the general solver, or nothing. It is asked only for the rules' own
     * convention: {@link #isMisere} rules give misère nim values.
     */
    default Optional<ValueTable> table(Grid grid, Budget budget) {
        return Optional.empty();
    }
}

package quiver.theory.impartial.internal.text;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.StreamSupport;
import quiver.support.Message;

/** How a game's parts and moves are written and read. A built-in game is its own notation. */
public interface Notation<P> {
    String name();

    /** The name under which a part is written. It differs where a move turns one game into another. */
    default String nameOf(P part) {
        return name();
    }

    /** What each move leaves, once each. */
    Iterable<List<P>> options(P part);

    /** The move from the part at {@code index}, counted from 0, to {@code option}. */
    Message describe(int index, P part, List<P> option);

    /** What a move is, for a player who has typed something else. */
    Message rule();

    /**
     * The option that a player means by {@code typed}, if it is legal. This looks among the first million for one with
     * the same parts in any order, so a game with very many options overrides it.
     */
    default Optional<List<P>> findOption(P part, List<P> typed) {
        return StreamSupport.stream(options(part).spliterator(), false)
                .limit(1_000_000)
                .filter(option -> option.size() == typed.size()
                        && option.stream()
                                .allMatch(each ->
                                        Collections.frequency(option, each) == Collections.frequency(typed, each)))
                .findFirst();
    }
}

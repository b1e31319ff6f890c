package quiver.theory.impartial;

import java.util.List;

/**
 * The rules of an impartial game. A position is a sum of independent <em>parts</em>, such as heaps, and a move
 * replaces one part by any number of parts. Play may return to an earlier position, which can make it a draw.
 *
 * <p>Rules may also implement {@link ClosedForm} and {@link Tabulated}.
 *
 * @param <P> a part: immutable, with {@code equals} and {@code hashCode}, like a record, a string or a list
 */
public interface Ruleset<P> {
    /**
     * Reads the words after the game's name.
     *
     * @throws quiver.support.BadInputException if they are wrong
     */
    List<P> parse(Words words);

    /** What each move leaves of {@code part}, always in the same order. A long list is best produced lazily. */
    Iterable<List<P>> options(P part);

    /** The words that {@link #parse} reads back as this part. */
    default String format(P part) {
        return String.valueOf(part);
    }

    /** Whether several parts can follow one name, as in {@code nim 3 4}. If not, they are joined by {@code +}. */
    default boolean listsParts() {
        return false;
    }

    /** Whether the player who cannot move wins. */
    default boolean isMisere() {
        return false;
    }
}

package quiver.theory.partizan;

import java.util.List;

/**
 * The rules of a game that always ends, and that the player without a move loses. {@link Domineering} is an example.
 *
 * @param <P> a position: immutable, with {@code equals} and {@code hashCode}
 */
public interface PartizanRules<P> {
    /** The positions that Left can move to. */
    Iterable<P> leftOptions(P position);

    /** The positions that Right can move to. */
    Iterable<P> rightOptions(P position);

    /**
     * Independent positions whose sum has the value of this one. Splitting, and choosing one of several symmetric
     * positions, is optional and can save most of the work. Parts are not split again.
     */
    default List<P> parts(P position) {
        return List.of(position);
    }
}

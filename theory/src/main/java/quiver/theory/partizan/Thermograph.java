package quiver.theory.partizan;

import java.util.List;

/**
 * The stops of a game as every move is taxed by a rising temperature, from 0 up. The two walls meet in a mast that
 * stands at the mean. Immutable, and equal by structure. Only Quiver implements this interface.
 */
public interface Thermograph {
    Dyadic mean();

    /** As {@link GameValue#temperature}. */
    Dyadic temperature();

    /** In rising order from 0, the temperatures at which a wall bends. Between them, both walls are straight. */
    List<Dyadic> corners();

    /** Left's stop under a tax of {@code temperature}, which is at least 0. */
    Dyadic leftAt(Dyadic temperature);

    /** Right's stop under a tax of {@code temperature}, which is at least 0. */
    Dyadic rightAt(Dyadic temperature);

    /**
     * A picture as an SVG document, with positive values on the left as is the custom.
     *
     * @throws quiver.support.LimitException if it is too large, or too narrow for its distance from 0, to draw
     */
    String toSvg(String title);
}

package quiver.theory.impartial.internal;

import java.math.BigInteger;
import java.util.Optional;
import quiver.theory.impartial.internal.heap.TabledGame;

/** A game on one number whose values may repeat. */
public interface Periodic {
    /** A period that needs no table. */
    record Formula(BigInteger preperiod, BigInteger length) {}

    default Optional<Formula> periodByFormula() {
        return Optional.empty();
    }

    /** Where there is no formula: a game with the same values, whose table may prove a period. */
    default TabledGame tabled() {
        throw new UnsupportedOperationException("the period has a formula");
    }
}

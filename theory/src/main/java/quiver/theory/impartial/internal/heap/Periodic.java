package quiver.theory.impartial.internal.heap;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.math.BigInteger;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.Message;

/** A game on one number whose values may repeat. */
public interface Periodic {
    /** A period that needs no table. */
    record Formula(BigInteger preperiod, BigInteger length) {}

    default Optional<Formula> periodByFormula() {
        return Optional.empty();
    }

    /** What proves this game's periods, in a few words. */
    default Message periodTheorem() {
        return periodByFormula().isPresent() ? POSITIONS.say("theorem.formula") : POSITIONS.say("theorem.guy.smith");
    }

    /** The best sparse space for the heaps up to {@code last}, for an octal game in which a move splits a heap. */
    default Optional<SparseSpace> sparseSpace(int last, Budget budget) {
        return Optional.empty();
    }

    /** Where there is no formula: a game with the same values, whose table may prove a period. */
    default TabledGame tabled() {
        throw new UnsupportedOperationException("the period has a formula");
    }
}

package quiver.theory.impartial.internal.catalog;

/** How the words of a position are drawn in a terminal. */
public enum Picture {
    /** A bar of stones for each number, counted from 1. */
    HEAPS,
    /** The same, counted from 0. */
    LEVELS,
    /** A bar for the first number alone. */
    ONE_HEAP,
    COINS,
    NONE
}

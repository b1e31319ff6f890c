package quiver.theory.impartial;

/** Who wins with best play. */
public enum Winner {
    /** The player to move: an N-position. */
    FIRST,
    /** The other player: a P-position. */
    SECOND,
    /** Neither: best play goes on for ever. */
    DRAW
}

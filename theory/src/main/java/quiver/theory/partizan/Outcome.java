package quiver.theory.partizan;

/** Who wins a partizan game. */
public enum Outcome {
    /** Left wins, whoever starts: the value is positive. */
    L,
    /** Right wins, whoever starts: the value is negative. */
    R,
    /** The next player to move wins: the value is confused with 0. */
    N,
    /** The player to move loses: the value is 0. */
    P
}

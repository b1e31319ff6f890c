package quiver.amazons.internal.exact;

/** Whether a position's margin reaches a target. YES and NO are proved; the others claim nothing. */
public enum Answer {
    YES,
    NO,
    /** The allowance ran out, or this line of argument does not settle it. */
    OPEN,
    /** Another thread is in the position, so the caller should try its other moves first. */
    DEFERRED
}

package quiver.amazons.internal.exact;

/** How a try at a proof ended. With YES comes a move that reaches the target, unless only a free move does. */
public record ProofAttempt(Answer answer, int move, long work) {}

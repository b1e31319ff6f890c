package quiver.amazons.internal.exact;

/** A move, and the logarithms of the work expected to prove that the opponent then wins, and that it loses. */
public record Prospect(int move, float toWin, float toLose) {}

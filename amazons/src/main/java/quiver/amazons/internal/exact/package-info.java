/**
 * Proofs of who wins and by what margin, and the exact values of rooms. Start with {@code Prover}, which is the
 * argument; {@code Endgame} asks it questions through a {@code ProverPool}, and {@code RoomValues} finds values.
 */
package quiver.amazons.internal.exact;

/**
 * Proofs of who wins and by what margin, and the exact values of rooms. Start with {@code Prover}, which is the
 * argument; {@code Endgame} asks it questions through a {@code ProverPool}, and {@code RoomValues} finds values.
 * {@code CertificateWriter} writes a proof down.
 */
@OfferedTo("lab")
package quiver.amazons.internal.exact;

import quiver.support.internal.base.OfferedTo;

/**
 * Checks certificates, from the rules of Amazons alone. Start with {@code ClaimChecker}. It uses nothing of the prover's, not
 * even its board, so that one mistake cannot be made twice.
 */
@OfferedTo("app")
package quiver.amazons.internal.verify;

import quiver.support.internal.base.OfferedTo;

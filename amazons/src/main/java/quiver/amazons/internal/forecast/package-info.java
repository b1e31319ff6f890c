/**
 * Guesses of who wins and of how long the proof will take, which order the prover's work. Start with {@code
 * Forecaster}.
 */
@OfferedTo({"lab", "app"})
package quiver.amazons.internal.forecast;

import quiver.support.internal.base.OfferedTo;

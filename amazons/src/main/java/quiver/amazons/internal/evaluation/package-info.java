/**
 * Estimates of positions, eight at a time, by a network or by classic terms. Start with {@code Evaluator}; both kinds
 * read a {@code Survey}, which a scalar or vector {@code Kernel} computes.
 */
@OfferedTo("lab")
package quiver.amazons.internal.evaluation;

import quiver.support.internal.base.OfferedTo;

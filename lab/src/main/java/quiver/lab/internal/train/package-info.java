/**
 * Fits a network, or the classic weights, to labelled positions. Start with {@code Training}, which calls {@code
 * NetworkTrainer} or {@code ClassicFit}.
 */
@OfferedTo("app")
package quiver.lab.internal.train;

import quiver.support.internal.base.OfferedTo;

/**
 * What a game can tell the solver, beyond its moves.
 *
 * <p>Start at {@code Theorems}; a built-in game implements {@code BuiltIn} or extends {@code HeapGame}.
 */
@OfferedTo("workbench")
package quiver.theory.impartial.internal.rules;

import quiver.support.internal.base.OfferedTo;

/**
 * Impartial games. A {@link quiver.theory.impartial.Ruleset} lists moves, a {@link quiver.theory.impartial.Position}
 * is a sum of games, and the {@link quiver.theory.impartial.Solver} gives its {@link quiver.theory.impartial.Verdict}.
 *
 * <pre>{@code
 * Verdict verdict = new Solver(Budget.standard()).solve(Position.parse("nim 3 4 5 + wythoff 3 5"), 10);
 * }</pre>
 */
@NullMarked
package quiver.theory.impartial;

import org.jspecify.annotations.NullMarked;

package quiver.theory.impartial.internal.solve;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.theory.impartial.Ruleset;

/** What one solver has searched so far, game by game. */
public final class Searches {
    final Budget budget;
    private final IdentityHashMap<Ruleset<?>, GeneralSolver<?>> solvers = new IdentityHashMap<>();
    private @Nullable MisereSolver misere;

    public Searches(Budget budget) {
        this.budget = budget;
    }

    MisereSolver misere() {
        if (misere == null) {
            misere = new MisereSolver(budget);
        }
        return misere;
    }

    @SuppressWarnings("unchecked") // Each solver is stored under its own rules.
    <P> GeneralSolver<P> of(Ruleset<P> rules) {
        return (GeneralSolver<P>) solvers.computeIfAbsent(rules, key -> new GeneralSolver<>(rules, budget));
    }
}

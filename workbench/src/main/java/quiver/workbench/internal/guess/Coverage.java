package quiver.workbench.internal.guess;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.theory.impartial.Phrase;
import quiver.workbench.internal.rules.NumberRuleGame;

/**
 * What the rules themselves say about the positions beyond a table. They are watched in the table and far from it: a
 * {@link Site} that the table saw go only one way forbids any law, and where a site turns, a law must be probed.
 *
 * @param turningPoints positions beyond the table, at and just after which two numbers in the rules change order
 */
record Coverage(Optional<Phrase> objection, List<long[]> turningPoints) {
    /** {@code patience} bounds the search of the table for the rare position that clears a doubt. */
    static Coverage of(Subject subject, Samples table, Budget budget, Duration patience) {
        return subject.rules() instanceof NumberRuleGame rules
                ? new Scout(subject, rules, table, budget).explore(patience)
                : new Coverage(Optional.empty(), List.of());
    }
}

package quiver.workbench.internal.guess.verify;

import java.util.List;
import java.util.Optional;
import quiver.support.Message;

/**
 * What the rules themselves say about the positions beyond a table. They are watched in the table and far from it: a
 * {@link BranchPoint} that the table saw go only one way forbids any law, and where a branch turns, a law must be probed.
 *
 * @param turningPoints positions beyond the table, at and just after which two numbers in the rules change order
 */
record Coverage(Optional<Message> objection, List<long[]> turningPoints) {
    /** Other rules cannot be watched. */
    static final Coverage UNWATCHED = new Coverage(Optional.empty(), List.of());
}

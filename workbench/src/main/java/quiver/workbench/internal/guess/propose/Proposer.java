package quiver.workbench.internal.guess.propose;

import java.util.List;
import quiver.workbench.internal.guess.enumerate.Atom;
import quiver.workbench.internal.guess.table.SampleTable;

/** Looks at a table, and offers building blocks that its law may be made of. Each is listed in a {@link ProposalRound}. */
interface Proposer {
    /** None, if the table is not of its kind. {@code self} is the name by which the law may call itself. */
    List<Atom> propose(SampleTable samples, String self, SearchContext context);
}

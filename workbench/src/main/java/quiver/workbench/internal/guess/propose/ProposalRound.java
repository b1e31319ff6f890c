package quiver.workbench.internal.guess.propose;

import java.util.ArrayList;
import java.util.List;
import quiver.workbench.internal.guess.enumerate.Atom;
import quiver.workbench.internal.guess.table.SampleTable;

/** The proposers, by when the search turns to them: each round costs more, and runs only if no simple law is known. */
public enum ProposalRound {
    QUICK(new BasicProposer(), new PeriodProposer()),
    MEASURED(new SequenceProposer(false), new BorderProposer()),
    THOROUGH(new SequenceProposer(true));

    @SuppressWarnings("ImmutableEnumChecker") // Proposers keep no state.
    private final List<Proposer> proposers;

    ProposalRound(Proposer... proposers) {
        this.proposers = List.of(proposers);
    }

    /** See {@link Proposer#propose}. */
    public List<Atom> propose(SampleTable samples, String self, SearchContext context) {
        List<Atom> atoms = new ArrayList<>();
        proposers.forEach(proposer -> atoms.addAll(proposer.propose(samples, self, context)));
        return atoms;
    }
}

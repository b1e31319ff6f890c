package quiver.workbench.internal.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.check.Counterexample.Problem;

/** Makes a failure smaller: first to the fewest cases that show it, and then to the least single case. */
record Shrinker(ProgramUnderTest program, CaseGenerator cases, Budget budget) {
    private static final Duration ALLOWANCE = Duration.ofSeconds(12);

    /** Some of the smaller cases are random, so one round without progress is not yet the end. */
    private static final int IDLE_ROUNDS = 2;

    Shrinker {
        budget = budget.withTime(ALLOWANCE);
    }

    /** With {@code isExhaustive}, every smaller case has been run, so there is none to look for. */
    FailedRun shrink(FailedRun found, boolean isExhaustive) {
        FailedRun least = isolate(found);
        // Each time-out costs the whole limit, and the size at which a program gets slow says little.
        for (int idle = 0;
                idle < IDLE_ROUNDS
                        && !isExhaustive
                        && least.cases().size() == 1
                        && least.problem() != Problem.TIMEOUT
                        && !budget.isSpent();
                idle++) {
            Optional<FailedRun> smaller = run(cases.below(least.cases().get(0)))
                    .map(this::isolate)
                    .filter(failure -> failure.cases().size() == 1);
            if (smaller.isPresent()) {
                least = smaller.get();
                idle = -1;
            }
        }
        return least;
    }

    /** The end of the output does not tell which case is to blame, since programs buffer it. So this bisects. */
    private FailedRun isolate(FailedRun found) {
        FailedRun least = found;
        List<Case> all = found.cases();
        if (all.size() > 1 && (found.problem() == Problem.WRONG_ANSWER || found.problem() == Problem.TIMEOUT)) {
            least = run(all.subList(all.size() - 1, all.size())).orElse(found);
        }
        for (int pieces = 2;
                least.cases().size() > 1 && pieces <= 2 * least.cases().size() && !budget.isSpent(); ) {
            Optional<FailedRun> fewer = withoutOnePiece(least.cases(), pieces);
            pieces = fewer.isPresent() ? 2 : 2 * pieces;
            least = fewer.orElse(least);
        }
        return least;
    }

    /** Leaves out the last piece first, so that the smallest cases stay. */
    private Optional<FailedRun> withoutOnePiece(List<Case> all, int pieces) {
        Optional<FailedRun> failure = Optional.empty();
        for (int piece = pieces - 1; piece >= 0 && failure.isEmpty(); piece--) {
            List<Case> rest = new ArrayList<>(all);
            rest.subList(all.size() * piece / pieces, all.size() * (piece + 1) / pieces)
                    .clear();
            failure = rest.size() < all.size() ? run(rest) : failure;
        }
        return failure;
    }

    private Optional<FailedRun> run(List<Case> chosen) {
        for (List<Case> run : program.runsOf(chosen, chosen.size())) {
            Optional<FailedRun> failure = budget.isSpent() ? Optional.empty() : program.run(run);
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }
}

package quiver.workbench.internal.guess;

import static quiver.workbench.internal.law.LawText.LAWS;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Optional;
import java.util.function.Consumer;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.workbench.internal.guess.Finding.Pace;
import quiver.workbench.internal.guess.propose.SearchContext;
import quiver.workbench.internal.guess.synthesise.LawSearch;
import quiver.workbench.internal.guess.table.RowPeriod;
import quiver.workbench.internal.guess.table.SampleTable;
import quiver.workbench.internal.guess.verify.HoldoutVerifier;
import quiver.workbench.internal.guess.verify.PeriodProof;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.rules.GameVariant;

/** The search for one kind of law, of the nim values or of who wins, in steps that share the time with the other's. */
final class TimeSharedSearch {
    private static final long SMALL_SETTING = 10;

    private final GameVariant variant;
    private final HoldoutVerifier verifier;
    private final LawSearch search;
    private final Budget whole;

    private Budget step;

    TimeSharedSearch(GameVariant variant, HoldoutVerifier verifier, boolean isOutcome, Budget whole) {
        this.variant = variant;
        this.whole = whole;
        this.step = whole;
        this.verifier = verifier;
        Budget budget = whole.withCancellation(() -> step.isSpent() || verifier.hasBlindSpot());
        SearchContext context = new SearchContext(isOutcome, variant.constants(), new HashMap<>(), budget);
        search = new LawSearch(verifier.fitted(), context, verifier);
    }

    /** See {@link HoldoutVerifier#objection}. */
    Optional<Message> objection() {
        return verifier.objection()
                .or(() -> verifier.ranOutOfTime() ? Optional.of(LAWS.say("no.time.for.probes")) : Optional.empty());
    }

    /** The objection, if it comes from the rules and so holds for every kind of law. */
    Optional<Message> blindSpot() {
        return verifier.hasBlindSpot() ? verifier.objection() : Optional.empty();
    }

    boolean hasLaw() {
        return search.best().isPresent();
    }

    /** Takes one step, in at most a share of the time that is left. */
    void pursue(Consumer<LawSearch> work, double share) {
        step = whole.withTime(Duration.ofNanos((long) (whole.remainingNanos() * share)));
        try {
            if (verifier.objection().isEmpty()) {
                work.accept(search);
            }
        } catch (LimitException outOfTime) {
            // The best law so far has passed every test.
        }
    }

    /** {@code values} serve to prove a period. */
    Optional<Finding> finding(SampleTable values) {
        Message fitted = verifier.fitted().range();
        Message checked = verifier.table().range();
        return search.best()
                .map(law -> new Finding(
                        law, PeriodProof.proves(variant, values, law), paceOf(law), periodInWords(), fitted, checked));
    }

    private Pace paceOf(Law law) {

        if (!verifier.isQuick(law, SMALL_SETTING)) {
            return Pace.SLOW;
        }
        return verifier.isQuick(law, Law.LARGEST_INPUT) ? Pace.QUICK : Pace.SLOW_FOR_LARGE_SETTINGS;
    }

    private Optional<Message> periodInWords() {
        SampleTable table = verifier.table();
        if (table.variables().size() > 1) {
            return Optional.empty();
        }
        return RowPeriod.of(verifier.fitted().row(), table.row())
                .filter(period -> period.length() > 1
                        && Arrays.stream(period.steps()).distinct().count() == 1)
                .map(period -> LAWS.say(
                        period.hasStep() ? "period.with.step" : "period",
                        period.length(),
                        table.variables().get(0).name(),
                        table.low(0) + period.start(),
                        period.steps()[0]));
    }
}

package quiver.workbench.internal.guess;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Optional;
import java.util.function.Consumer;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.Phrase;
import quiver.workbench.internal.guess.Finding.Pace;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.text.LawWording;

/** The search for one kind of law, of the nim values or of who wins, in steps that share the time with the other's. */
final class Inquiry {
    private static final long SMALL_SETTING = 10;

    private final Subject subject;
    private final Trial trial;
    private final LawSearch search;
    private final Budget whole;

    private Budget step;

    Inquiry(Subject subject, Trial trial, boolean isOutcome, Budget whole) {
        this.subject = subject;
        this.whole = whole;
        this.step = whole;
        this.trial = trial;
        Budget budget = whole.withCancellation(() -> step.isSpent() || trial.hasBlindSpot());
        search = new LawSearch(
                trial.fitted(), new LawSearch.Context(isOutcome, subject.constants(), new HashMap<>(), budget), trial);
    }

    /** See {@link Trial#objection}. */
    Optional<Phrase> objection() {
        return trial.objection()
                .or(() -> trial.ranOutOfTime() ? Optional.of(LawWording.NO_TIME_FOR_PROBES.with()) : Optional.empty());
    }

    /** The objection, if it comes from the rules and so holds for every kind of law. */
    Optional<Phrase> blindSpot() {
        return trial.hasBlindSpot() ? trial.objection() : Optional.empty();
    }

    boolean hasLaw() {
        return search.best().isPresent();
    }

    /** Takes one step, in at most a share of the time that is left. */
    void pursue(Consumer<LawSearch> work, double share) {
        step = whole.withTime(Duration.ofNanos((long) (whole.remainingNanos() * share)));
        try {
            if (trial.objection().isEmpty()) {
                work.accept(search);
            }
        } catch (LimitException outOfTime) {
            // The best law so far has passed every test.
        }
    }

    /** {@code values} serve to prove a period. */
    Optional<Finding> finding(Samples values) {
        return search.best()
                .map(law -> new Finding(
                        law,
                        PeriodProof.proves(subject, values, law),
                        paceOf(law),
                        periodInWords(),
                        trial.fitted(),
                        trial.table()));
    }

    private Pace paceOf(Law law) {
        Probes probes = new Probes(subject, trial.table(), law);
        if (!probes.isQuick(SMALL_SETTING)) {
            return Pace.SLOW;
        }
        return probes.isQuick(Law.LARGEST_INPUT) ? Pace.QUICK : Pace.SLOW_FOR_LARGE_SETTINGS;
    }

    private Optional<Phrase> periodInWords() {
        Samples table = trial.table();
        if (table.variables().size() > 1) {
            return Optional.empty();
        }
        return Period.of(trial.fitted().row(), table.row())
                .filter(period -> period.length() > 1
                        && Arrays.stream(period.steps()).distinct().count() == 1)
                .map(period -> (period.hasStep() ? LawWording.PERIOD_WITH_STEP : LawWording.PERIOD)
                        .with(
                                period.length(),
                                table.variables().get(0).name(),
                                table.low(0) + period.start(),
                                period.steps()[0]));
    }
}

package quiver.workbench.internal.guess;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.Phrase;
import quiver.workbench.internal.guess.Finding.Pace;

/**
 * What tabulating a game and searching the table gave.
 *
 * @param findings a law of the nim values, or else of who wins; both, if only the second is quick for large numbers
 * @param table nim values, or in misère play 0 for a loss and 1 for a win
 * @param objection why no law was even considered
 */
public record Guess(List<Finding> findings, Samples table, Optional<Phrase> objection) {
    public static final Duration USUAL_TIME = Duration.ofSeconds(8);

    /** The table of values gets this part of the time, and a larger table of winners that. */
    private static final int VALUES_PART = 4;

    private static final int WINNERS_PART = 8;

    /** A formula that is found at the last moment may take as long again, or this long, to be tried beyond the table. */
    private static final Duration LEAST_OVERTIME = Duration.ofSeconds(2);

    /** Takes at most about {@code time}, and often far less. Throws {@link Survey.Cycles} if play need not end. */
    public static Guess of(Subject subject, long largestHeap, Duration time, Budget budget) {
        Budget whole = budget.withTime(time);
        Duration overtime = Collections.max(List.of(time, LEAST_OVERTIME));
        Budget probing = budget.withTime(time.plus(overtime));
        Function<Samples, Trial> trialOn = table -> new Trial(subject, table, probing, time.dividedBy(WINNERS_PART));
        Samples values = new Survey(subject, largestHeap).run(false, whole, time.dividedBy(VALUES_PART));
        Inquiry ofValues = new Inquiry(subject, trialOn.apply(values), false, whole);
        if (!subject.isMisere()) {
            ofValues.pursue(LawSearch::run, 0.6);
        }
        Optional<Finding> valueLaw = ofValues.finding(values);
        if (valueLaw.isPresent() && valueLaw.get().pace() != Pace.SLOW) {
            return new Guess(List.of(valueLaw.get()), values, Optional.empty());
        }
        Samples winners = winners(subject, largestHeap, values, whole, time.dividedBy(WINNERS_PART));
        Inquiry ofWinners = new Inquiry(subject, trialOn.apply(winners), true, whole);
        ofWinners.pursue(LawSearch::run, 1);
        ofWinners.pursue(LawSearch::runHarder, 0.6);
        ofValues.pursue(LawSearch::runHarder, ofWinners.hasLaw() ? 0.5 : 1);
        budget.check();
        List<Finding> findings = Stream.concat(
                        valueLaw.or(() -> ofValues.finding(values)).stream(), ofWinners.finding(values).stream())
                .toList();
        if (findings.size() == 2
                && (findings.get(0).pace() != Pace.SLOW || findings.get(1).pace() == Pace.SLOW)) {
            findings = findings.subList(0, 1);
        }
        return new Guess(
                findings,
                values,
                findings.isEmpty() ? ofWinners.objection().or(ofValues::blindSpot) : Optional.empty());
    }

    /** The quickest law for who wins. */
    public Optional<Finding> quickest() {
        return findings.stream().min(Comparator.comparing(Finding::pace));
    }

    private static Samples winners(Subject subject, long largestHeap, Samples values, Budget budget, Duration time) {
        Samples known = values.mapTargets(Integer::signum);
        try {
            boolean mayGrow = subject.hasCheaperOutcomes() && values.largestSize() < largestHeap;
            Samples more = mayGrow ? new Survey(subject, largestHeap).run(true, budget, time) : known;
            return more.count() > known.count() ? more : known;
        } catch (LimitException e) {
            return known;
        }
    }
}

package quiver.app.report.impartial;

import static quiver.app.report.impartial.ImpartialWords.TABLE;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.heap.HeapSequence;
import quiver.theory.impartial.heap.Period;

/** The proved period of a heap game, or how far it was sought. */
public record PeriodReport(
        boolean proved, Optional<BigInteger> period, Optional<BigInteger> preperiod, long computed, Message reason)
        implements Report {
    public static PeriodReport of(
            HeapSequence sequence, Optional<Period> period, Message howToContinue, Locale locale) {
        long computed = sequence.computed();
        Message heaps = TABLE.say("period.heaps", Text.grouped(Math.max(0, computed - 1)));
        Message reason;
        if (!sequence.hasPeriodTheorem()) {
            reason = TABLE.say(
                    "period.no.theorem",
                    computed > 1 ? TABLE.say("period.computed", heaps) : TABLE.say("period.table"));
        } else if (period.isEmpty()) {
            reason = TABLE.say("period.none", heaps, howToContinue);
        } else {
            reason = TABLE.say(computed == 0 ? "period.by" : "period.by.heaps", sequence.theorem(locale), heaps);
        }
        return new PeriodReport(
                period.isPresent(), period.map(Period::length), period.map(Period::preperiod), computed, reason);
    }

    @Override
    public void print(Printer out) {
        period.ifPresent(length -> out.line(TABLE.say("period", length, preperiod.orElseThrow())));
        out.line(reason);
    }
}

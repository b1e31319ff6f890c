package quiver.workbench.internal.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.support.internal.Text;
import quiver.theory.impartial.Phrase;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.law.LawText;
import quiver.workbench.internal.text.LawWording;

/**
 * A law, and the grounds for it.
 *
 * @param note the period in words
 * @param fitted the part of the table that the search saw
 * @param checked the whole table, on which the law is right
 */
public record Finding(Law law, boolean isProved, Pace pace, Optional<Phrase> note, Samples fitted, Samples checked) {
    /** How the law copes with numbers up to 10^18. */
    public enum Pace {
        QUICK,
        SLOW_FOR_LARGE_SETTINGS,
        SLOW
    }

    /** The statement, and then its definitions. */
    public List<String> lines(Locale locale) {
        List<String> lines = new ArrayList<>(LawText.lines(law, locale));
        note.ifPresent(period -> lines.add(period.in(locale)));
        return lines;
    }

    /** As in "n from 0 to 1,000, k from 1 to 15". */
    public static String rangeOf(Samples samples, Locale locale) {
        return IntStream.range(0, samples.variables().size())
                .mapToObj(axis -> LawWording.RANGE
                        .with(samples.variables().get(axis).name(), samples.low(axis), Text.grouped(samples.high(axis)))
                        .in(locale))
                .collect(Collectors.joining(", "));
    }
}

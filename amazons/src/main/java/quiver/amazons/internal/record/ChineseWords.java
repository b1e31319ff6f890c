package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.Locale;
import java.util.regex.Pattern;

/** What Chinese records say. The class loads a bundle, so readers touch it only once they meet other than ASCII. */
final class ChineseWords {
    static final String FIRST_WON = RECORDS.say("word.first.won").in(Locale.CHINESE);
    static final String SECOND_WON = RECORDS.say("word.second.won").in(Locale.CHINESE);
    static final String EITHER_WON = RECORDS.say("word.either.won").in(Locale.CHINESE);
    static final String DATE_MARKS = RECORDS.say("word.date.marks").in(Locale.CHINESE);
    static final Pattern RESULT = Pattern.compile(
            FIRST_WON + "|" + SECOND_WON + "|" + RECORDS.say("word.resigned").in(Locale.CHINESE));

    private ChineseWords() {}
}

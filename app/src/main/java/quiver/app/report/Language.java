package quiver.app.report;

import java.util.Locale;
import quiver.support.internal.Bundle;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** Reads the language of answers and errors, as {@code --lang} and the key {@code lang} name it. */
public final class Language {
    static final Bundle REPORT = new Bundle("quiver.app.messages.report");

    private Language() {}

    /** Also reads forms such as {@code zh-CN}, and the language's own name. */
    public static Locale named(String name) {
        String word = name.toLowerCase(Locale.ROOT).split("[-_.]", -1)[0];
        if (word.equals("en") || word.equals("english")) {
            return Locale.ENGLISH;
        }
        if (word.equals("zh") || Messages.spellings(REPORT.say("typed.chinese")).contains(word)) {
            return Locale.CHINESE;
        }
        throw REPORT.badInput("language", Text.quote(name));
    }
}

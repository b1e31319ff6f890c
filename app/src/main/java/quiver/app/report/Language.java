package quiver.app.report;

import static quiver.app.report.ReportMessages.REPORT;

import java.util.Locale;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** The language of answers and reasons, as {@code --lang} names it. */
public enum Language {
    EN(Locale.ENGLISH),
    ZH(Locale.CHINESE);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** Also reads forms such as {@code zh-CN} and the language's own name. */
    public static Language parse(String name) {
        return switch (name.toLowerCase(Locale.ROOT).split("[-_.]", -1)[0]) {
            case "en", "english" -> EN;
            case "zh", "cn", "chinese" -> ZH;
            default -> {
                if (!name.equals(REPORT.say("language.name").in(Locale.CHINESE))) {
                    throw REPORT.badInput("language", Text.quote(name));
                }
                yield ZH;
            }
        };
    }

    public static Language of(Locale locale) {
        return locale.equals(Locale.CHINESE) ? ZH : EN;
    }

    public Locale locale() {
        return locale;
    }

    public String pick(String english, String chinese) {
        return this == EN ? english : chinese;
    }

    /** The message in this language, if the refusal kept its reason as a phrase. */
    public String explain(RuntimeException refusal) {
        return Messages.reasonOf(refusal).in(locale);
    }
}

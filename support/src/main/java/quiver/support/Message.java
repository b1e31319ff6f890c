package quiver.support;

import java.util.List;
import java.util.Locale;

/** Something to tell a reader, kept as a key with arguments until the language is known. */
public interface Message {
    /** Names the kind of statement, such as {@code bash.remainder}. */
    String key();

    /** What fills it in: strings, and other messages. */
    List<Object> arguments();

    /** The text in Chinese if that is the locale's language, and otherwise in English. */
    String in(Locale locale);

    /**
     * The text under {@code key} in the resource bundle of this base name, where <code>{0}</code> to <code>{9}</code>
     * stand for the arguments. Any argument but a message is kept as its string. Its {@code toString} is English.
     */
    static Message of(String bundle, String key, Object... arguments) {
        Object[] kept = new Object[arguments.length];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = arguments[i] instanceof Message ? arguments[i] : String.valueOf(arguments[i]);
        }
        return new BundledMessage(bundle, key, List.of(kept));
    }
}

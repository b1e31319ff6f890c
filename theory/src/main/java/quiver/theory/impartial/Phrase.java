package quiver.theory.impartial;

import java.util.List;
import java.util.Locale;

/** Something to tell a reader, kept as data until the language is known. */
public interface Phrase {
    /** Names the kind of statement, such as {@code bash.remainder}. */
    String key();

    /** What fills it in: strings, and other phrases. */
    List<Object> arguments();

    /** The text in Chinese if that is the locale's language, and otherwise in English. */
    String in(Locale locale);
}

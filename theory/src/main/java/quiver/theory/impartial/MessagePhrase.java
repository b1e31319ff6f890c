package quiver.theory.impartial;

import java.util.List;
import java.util.Locale;
import quiver.support.Message;

/** A message, and those in its arguments, as phrases. */
record MessagePhrase(Message message) implements Phrase {
    @Override
    public String key() {
        return message.key();
    }

    @Override
    public List<Object> arguments() {
        return message.arguments().stream()
                .map(argument -> argument instanceof Message inner ? Phrase.of(inner) : argument)
                .toList();
    }

    @Override
    public String in(Locale locale) {
        return message.in(locale);
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}

package quiver.support;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A message whose texts are in a resource bundle. */
record BundledMessage(String bundle, String key, List<Object> arguments) implements Message {
    private static final String BASICS = "quiver.support.messages.basics";

    /** A message of this package, which cannot use {@code Bundle} since that builds on it. */
    static Message basic(String key, Object... arguments) {
        return Message.of(BASICS, key, arguments);
    }

    /** Not {@code MessageFormat}: it loads locale data, and would take the braces of {0|1} and every apostrophe. */
    @Override
    public String in(Locale locale) {
        Locale known = locale.getLanguage().equals("zh") ? Locale.CHINESE : Locale.ROOT;
        String template = ResourceBundle.getBundle(bundle, known).getString(key);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            int index =
                    template.charAt(at) == '{' && template.startsWith("}", at + 2) ? template.charAt(at + 1) - '0' : -1;
            if (index < 0 || index >= arguments.size()) {
                text.append(template.charAt(at));
            } else {
                Object argument = arguments.get(index);
                text.append(argument instanceof Message message ? message.in(locale) : argument);
                at += 2;
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}

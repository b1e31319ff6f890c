package quiver.support;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A message whose texts are in a resource bundle. */
record BundledMessage(String bundle, String key, List<Object> arguments) implements Message {
    private static final String BASICS = "quiver.support.messages.basics";
    private static final ResourceBundle.Control CONTROL =
            ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT);

    /** A message of this package, which cannot use {@code Bundle} since that builds on it. */
    static Message basic(String key, Object... arguments) {
        return Message.of(BASICS, key, arguments);
    }

    /** Not {@code MessageFormat}: it loads locale data, and would take the braces of {0|1} and every apostrophe. */
    @Override
    public String in(Locale locale) {
        Locale known = locale.getLanguage().equals("zh") ? Locale.CHINESE : Locale.ROOT;
        // Without a control, the JDK first searches every module for one; on the module path it allows none.
        ResourceBundle texts = getClass().getModule().isNamed()
                ? ResourceBundle.getBundle(bundle, known)
                : ResourceBundle.getBundle(bundle, known, CONTROL);
        String template = texts.getString(key);
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
            int index = template.startsWith("}", open + 2) ? template.charAt(open + 1) - '0' : -1;
            if (index >= 0 && index < arguments.size()) {
                Object argument = arguments.get(index);
                text.append(template.substring(copied, open))
                        .append(argument instanceof Message message ? message.in(locale) : argument);
                copied = open + "{0}".length();
            }
        }
        return text.append(template.substring(copied)).toString();
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}

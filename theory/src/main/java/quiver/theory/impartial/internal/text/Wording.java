package quiver.theory.impartial.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import quiver.theory.impartial.Phrase;

/** A sentence in English and Chinese, in which {0} to {9} stand for arguments. Enums implement it. */
public interface Wording {
    String name();

    String template(boolean chinese);

    default Phrase with(Object... arguments) {
        List<Object> filled = new ArrayList<>();
        for (Object argument : arguments) {
            filled.add(argument instanceof Phrase ? argument : argument.toString());
        }
        return new Filled(this, List.copyOf(filled));
    }

    static boolean isChinese(Locale locale) {
        return locale.getLanguage().equals("zh");
    }

    /** A wording with its arguments. */
    record Filled(Wording wording, List<Object> arguments) implements Phrase {
        @Override
        public String key() {
            return wording.name().toLowerCase(Locale.ROOT).replace('_', '.');
        }

        @Override
        public String in(Locale locale) {
            String template = wording.template(isChinese(locale));
            StringBuilder text = new StringBuilder();
            int at = 0;
            for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', at)) {
                Object argument = arguments.get(template.charAt(open + 1) - '0');
                text.append(template, at, open)
                        .append(argument instanceof Phrase phrase ? phrase.in(locale) : argument);
                at = open + 3;
            }
            return text.append(template, at, template.length()).toString();
        }
    }
}

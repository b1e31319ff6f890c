package quiver.support.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.Message;

/** Builds messages from others. A part is a message, or anything else as its string. */
public final class Messages {
    static final Bundle SUPPORT = new Bundle("quiver.support.messages.support");

    /** Says nothing, for an argument that is sometimes absent. */
    public static final Message NONE = concat();

    public static final Message STANDARD_INPUT = SUPPORT.say("standard.input");
    public static final Message STANDARD_OUTPUT = SUPPORT.say("standard.output");

    private record Joined(Object separator, List<Object> arguments) implements Message {
        @Override
        public String key() {
            return "joined";
        }

        @Override
        public String in(Locale locale) {
            StringJoiner text = new StringJoiner(text(separator, locale));
            for (Object part : arguments) {
                text.add(text(part, locale));
            }
            return text.toString();
        }

        @Override
        public String toString() {
            return in(Locale.ENGLISH);
        }
    }

    private Messages() {}

    public static String text(Object part, Locale locale) {
        return part instanceof Message message ? message.in(locale) : part.toString();
    }

    /** The parts with nothing between them. Also for one text that no language changes, such as a file's name. */
    public static Message concat(Object... parts) {
        return join("", List.of(parts));
    }

    public static Message join(Object separator, Collection<?> parts) {
        List<Object> kept = new ArrayList<>();
        for (Object part : parts) {
            kept.add(part instanceof Message ? part : part.toString());
        }
        return new Joined(separator, List.copyOf(kept));
    }

    /** The items with the language's commas between them. */
    public static Message list(Collection<?> items) {
        return join(SUPPORT.say("comma"), items);
    }

    /** What users may type for something: the words of its text, between bars, in English and in Chinese. */
    public static List<String> spellings(Message words) {
        return List.of((words.in(Locale.ENGLISH) + "|" + words.in(Locale.CHINESE)).split("\\|"));
    }

    /** As in "a.txt: no such vertex". */
    public static Message placed(Object place, Object what) {
        return SUPPORT.say("placed", place, what);
    }

    /** The same refusal, with its place in front. */
    public static BadInputException placed(Object place, BadInputException refusal) {
        return new BadInputException(placed(place, refusal.reason()), refusal);
    }

    /** Why something failed. The words of the system and of other libraries stay as they are. */
    public static Message reasonOf(Throwable failure) {
        if (failure instanceof BadInputException bad) {
            return bad.reason();
        }
        return failure instanceof LimitException limit ? limit.reason() : concat(String.valueOf(failure.getMessage()));
    }

    /** The end of an error that offers the nearest known name, or {@link #NONE} if none is near. */
    public static Message suggestion(String typed, Collection<String> known) {
        return Text.nearest(typed, known)
                .map(name -> SUPPORT.say("suggestion", name))
                .orElse(NONE);
    }
}

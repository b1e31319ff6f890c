package quiver.lab.internal.match;

import static quiver.amazons.internal.AmazonsMessages.BOARD;
import static quiver.amazons.internal.AmazonsMessages.PLAYERS;
import static quiver.lab.internal.LabMessages.LAB;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.support.Message;
import quiver.support.internal.Bundle;
import quiver.support.internal.Messages;

/** A journal holds faults and late moves in English. This finds their messages again, so that they can be translated. */
public final class Incidents {
    /** What follows is a program's input, in no language. */
    static final String INPUT = "; its input was: ";

    /** Bounded, so that a long line can neither stall the matching nor nest deeply. */
    private static final String ARGUMENT = "(.{1,300}?)";

    /** Those that can hold others come first. Their English must name its arguments in order. */
    private static final List<Wording> WORDINGS = Stream.of(
                    wordings(PLAYERS, "fault.stderr fault.illegal fault.answer fault.lingered fault.hung"),
                    wordings(PLAYERS, "fault.endless fault.early fault.exited fault.closed awaited.move awaited.name"),
                    wordings(PLAYERS, "fault.memory fault.slow"),
                    wordings(LAB, "fault.time late"),
                    wordings(
                            BOARD,
                            "off.board not.movers must.leave not.straight blocked side.white side.black the.amazon"),
                    wordings(BOARD, "the.arrow piece.none piece.arrow piece.white_amazon piece.black_amazon"))
            .flatMap(Function.identity())
            .toList();

    private record Wording(String bundle, String key, Pattern english) {}

    private Incidents() {}

    private static Stream<Wording> wordings(Bundle bundle, String keys) {
        return Stream.of(keys.split(" ")).map(key -> {
            String template = Pattern.quote(Message.of(bundle.baseName(), key).toString());
            String pattern = template.replaceAll("\\{\\d}", "\\\\E" + ARGUMENT + "\\\\Q");
            return new Wording(bundle.baseName(), key, Pattern.compile(pattern));
        });
    }

    /** A message whose English is {@code stored}. Quotations, and words that are not known, stay as they are. */
    public static Message read(String stored) {
        String[] parts = stored.split(INPUT, 2);
        return parts.length == 1 ? recognise(stored) : LAB.say("with.input", recognise(parts[0]), parts[1]);
    }

    private static Message recognise(String english) {
        for (Wording wording : WORDINGS) {
            Matcher found = wording.english.matcher(english);
            if (!english.startsWith("'") && found.matches()) {
                Object[] arguments = new Object[found.groupCount()];
                Arrays.setAll(arguments, i -> recognise(found.group(i + 1)));
                return Message.of(wording.bundle, wording.key, arguments);
            }
        }
        return Messages.concat(english);
    }
}

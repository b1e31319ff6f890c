package quiver.amazons.internal.player;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.support.internal.ChildProcess;
import quiver.support.internal.Durations;
import quiver.support.internal.Text;

/**
 * What Botzone allows a bot: a time for each turn, which is doubled for the first; another for the later turns of a bot
 * that keeps running; and memory.
 */
record Limits(Duration turn, Duration keptTurn, long megabytes) {
    private static final int USUAL_MEGABYTES = 256;
    private static final Pattern MEGABYTES = Pattern.compile("([1-9]\\d{0,5}) ?mb");

    /** A language, a time and a size in MB, separated by commas. Each may be left out, and C++ is the default. */
    static Limits parse(String text) {
        List<String> words = Stream.of(text.split(",")).map(String::strip).toList();
        Limits limits =
                ofLanguage(words.stream().filter(word -> !startsWithDigit(word)).toList());
        for (String word : words) {
            Matcher size = MEGABYTES.matcher(word);
            if (size.matches()) {
                limits = new Limits(limits.turn, limits.keptTurn, Long.parseLong(size.group(1)));
            } else if (word.matches("[\\d.]+ ?m?s")) {
                limits = new Limits(Durations.parse(word), Durations.parse(word), limits.megabytes);
            } else if (startsWithDigit(word)) {
                throw PLAYERS.badInput("limits.unknown", Text.quote(word));
            }
        }
        if (!ChildProcess.canMeasureMemory()) {
            throw PLAYERS.badInput("limits.system");
        }
        return limits;
    }

    private static boolean startsWithDigit(String word) {
        return !word.isEmpty() && Character.isDigit(word.charAt(0));
    }

    private static Limits ofLanguage(List<String> names) {
        String name = names.isEmpty() ? "cpp" : String.join(",", names);
        return switch (name) {
            case "c", "cpp", "c++" -> ofSeconds(1, 1);
            case "javascript" -> ofSeconds(2, 2);
            case "java" -> ofSeconds(3, 2);
            case "csharp", "c#" -> ofSeconds(6, 4);
            case "python" -> ofSeconds(6, 6);
            default -> throw PLAYERS.badInput("limits.unknown", Text.quote(name));
        };
    }

    private static Limits ofSeconds(int turn, int keptTurn) {
        return new Limits(Duration.ofSeconds(turn), Duration.ofSeconds(keptTurn), USUAL_MEGABYTES);
    }

    Duration forTurn(boolean first, boolean keptRunning) {
        return first ? turn.multipliedBy(2) : keptRunning ? keptTurn : turn;
    }
}

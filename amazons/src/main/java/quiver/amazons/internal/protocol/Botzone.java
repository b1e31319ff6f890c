package quiver.amazons.internal.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Move;
import quiver.amazons.Square;
import quiver.support.BadInputException;
import quiver.support.internal.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** Botzone's spellings of a move. x is the file and y the rank, both from 0; null stands for "you move first". */
public final class Botzone {
    static final String KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
    private static final List<String> KEYS = List.of("x0", "y0", "x1", "y1", "x2", "y2");

    private Botzone() {}

    static String line(@Nullable Move move) {
        return object(move).values().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    static Map<String, Integer> object(@Nullable Move move) {
        Map<String, Integer> object = new LinkedHashMap<>();
        for (int i = 0; i < KEYS.size(); i++) {
            Square square = move == null
                    ? null
                    : List.of(move.from(), move.to(), move.arrow()).get(i / 2);
            object.put(KEYS.get(i), square == null ? -1 : i % 2 == 0 ? square.file() : square.rank());
        }
        return object;
    }

    static boolean isMoveLine(String line) {
        return line.strip().matches("-?\\d{1,4}(\\s+-?\\d{1,4}){5}");
    }

    static @Nullable Move fromLine(String line) {
        if (!isMoveLine(line)) {
            throw new BadInputException(Text.quote(line) + " is not six numbers");
        }
        return move(List.of(line.strip().split("\\s+")).stream()
                .map(Integer::valueOf)
                .toList());
    }

    /** Takes an object, or a string that holds one or holds six numbers. */
    public static @Nullable Move fromJson(@Nullable Object value) {
        if (value instanceof String text) {
            return isMoveLine(text) ? fromLine(text) : fromJson(parseObject(text));
        }
        List<Integer> numbers = new ArrayList<>();
        for (String key : KEYS) {
            if (!(value instanceof Map<?, ?> object && object.get(key) instanceof Integer number)) {
                throw new BadInputException(
                        Text.quote(String.valueOf(value)) + " is not a move: it has no whole number " + key);
            }
            numbers.add(number);
        }
        return move(numbers);
    }

    /** The moves of a bot's JSON input, in which requests and its own responses alternate. */
    public static List<Move> history(Map<?, ?> input) {
        List<?> responses = input.get("responses") instanceof List<?> list ? list : List.of();
        if (!(input.get("requests") instanceof List<?> requests) || requests.size() != responses.size() + 1) {
            throw new BadInputException("there must be one more of requests than of responses");
        }
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < 2 * requests.size() - 1; i++) {
            Move move = fromJson((i % 2 == 0 ? requests : responses).get(i / 2));
            if (move != null) {
                moves.add(move);
            } else if (i > 0) {
                throw new BadInputException("only the first request can be all -1");
            }
        }
        return moves;
    }

    static Map<String, Object> parseObject(String text) {
        try {
            Map<String, Object> object = JSON.std.mapFrom(text);
            if (object != null) {
                return object;
            }
        } catch (JacksonException e) {
            throw new BadInputException(Text.quote(text) + " is not a JSON object", e);
        }
        throw new BadInputException(Text.quote(text) + " is not a JSON object");
    }

    private static @Nullable Move move(List<Integer> n) {
        return n.stream().allMatch(number -> number == -1)
                ? null
                : new Move(
                        new Square(n.get(0), n.get(1)), new Square(n.get(2), n.get(3)), new Square(n.get(4), n.get(5)));
    }
}

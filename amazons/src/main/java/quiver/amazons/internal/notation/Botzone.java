package quiver.amazons.internal.notation;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Move;
import quiver.amazons.Square;
import quiver.amazons.internal.AmazonsMessages;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** Botzone's spellings of a move. x is the file and y the rank, both from 0; null stands for "you move first". */
public final class Botzone {
    public static final String KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
    private static final List<String> KEYS = List.of("x0", "y0", "x1", "y1", "x2", "y2");

    private Botzone() {}

    public static String line(@Nullable Move move) {
        return object(move).values().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    public static Map<String, Integer> object(@Nullable Move move) {
        Map<String, Integer> object = new LinkedHashMap<>();
        for (int i = 0; i < KEYS.size(); i++) {
            Square square = move == null
                    ? null
                    : List.of(move.from(), move.to(), move.arrow()).get(i / 2);
            object.put(KEYS.get(i), square == null ? -1 : i % 2 == 0 ? square.file() : square.rank());
        }
        return object;
    }

    public static boolean isMoveLine(String line) {
        return line.strip().matches("-?\\d{1,4}(\\s+-?\\d{1,4}){5}");
    }

    public static @Nullable Move fromLine(String line) {
        if (!isMoveLine(line)) {
            throw PLAYERS.badInput("botzone.numbers", Text.quote(line));
        }
        return move(Stream.of(line.strip().split("\\s+")).map(Integer::valueOf).toList());
    }

    /** Takes an object, or a string that holds one or holds six numbers. */
    public static @Nullable Move fromJson(@Nullable Object value) {
        if (value instanceof String text) {
            return isMoveLine(text) ? fromLine(text) : fromJson(parseObject(text));
        }
        List<Integer> numbers = new ArrayList<>();
        for (String key : KEYS) {
            if (!(value instanceof Map<?, ?> object && object.get(key) instanceof Integer number)) {
                throw PLAYERS.badInput("botzone.key", Text.quote(String.valueOf(value)), key);
            }
            numbers.add(number);
        }
        return move(numbers);
    }

    /** The moves of a bot's JSON input, in which requests and its own responses alternate. */
    public static List<Move> history(Map<?, ?> input) {
        List<?> responses = input.get("responses") instanceof List<?> list ? list : List.of();
        if (!(input.get("requests") instanceof List<?> requests) || requests.size() != responses.size() + 1) {
            throw PLAYERS.badInput("botzone.counts");
        }
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < 2 * requests.size() - 1; i++) {
            Move move = fromJson((i % 2 == 0 ? requests : responses).get(i / 2));
            if (move != null) {
                moves.add(move);
            } else if (i > 0) {
                throw PLAYERS.badInput("botzone.first");
            }
        }
        return moves;
    }

    /**
     * Puts what {@code Position.faultOf} says in Botzone's terms: a square is x and y, and the first mover is Black. A
     * board that is {@code flippedHeight} high was turned over.
     */
    public static Message reword(Message fault, int flippedHeight) {
        List<Object> arguments = new ArrayList<>();
        for (Object argument : fault.arguments()) {
            if (argument instanceof String text && text.matches("[a-j]\\d+")) {
                Square square = Square.parse(text);
                int y = flippedHeight > 0 ? flippedHeight - 1 - square.rank() : square.rank();
                arguments.add("(" + square.file() + ", " + y + ")");
            } else {
                arguments.add(argument instanceof Message part ? reword(part, flippedHeight) : argument);
            }
        }
        String key = fault.key();
        String swapped = key.contains("white") ? key.replace("white", "black") : key.replace("black", "white");
        return Message.of(AmazonsMessages.BOARD.baseName(), swapped, arguments.toArray());
    }

    public static Map<String, Object> parseObject(String text) {
        try {
            Map<String, Object> object = JSON.std.mapFrom(text);
            if (object != null) {
                return object;
            }
        } catch (JacksonException e) {
            throw new BadInputException(PLAYERS.say("botzone.object", Text.quote(text)), e);
        }
        throw PLAYERS.badInput("botzone.object", Text.quote(text));
    }

    private static @Nullable Move move(List<Integer> n) {
        IntFunction<Square> square = at -> new Square(n.get(at), n.get(at + 1));
        return Collections.frequency(n, -1) == 6 ? null : new Move(square.apply(0), square.apply(2), square.apply(4));
    }
}

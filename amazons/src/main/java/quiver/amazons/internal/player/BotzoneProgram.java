package quiver.amazons.internal.player;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.Botzone;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;
import tools.jackson.jr.ob.JSON;

/** A Botzone bot. It is started for each turn with the whole history, unless it may keep running and asks to. */
final class BotzoneProgram extends ExternalPlayer {
    private final boolean json;
    private final boolean mayKeepRunning;
    private boolean hasMoved;
    private @Nullable Object data;
    private @Nullable Object globalData;

    BotzoneProgram(String command, boolean json, boolean mayKeepRunning) {
        super(command);
        this.json = json;
        this.mayKeepRunning = mayKeepRunning;
    }

    @Override
    public Optional<Position> onlyStart() {
        return Optional.of(Position.start(8, 8));
    }

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        close();
        hasMoved = false;
        data = null;
    }

    /** Botzone doubles the time of a bot's first turn. */
    @Override
    public Pace allowance(Pace pace) {
        return hasMoved || pace.moveMillis() == 0 ? pace : Pace.perMove(Duration.ofMillis(2 * pace.moveMillis()));
    }

    @Override
    public Move choose(Game game, Pace pace, Pace opponent, Budget budget) {
        hasMoved = true;
        List<@Nullable Move> history = new ArrayList<>(game.moves());
        if (history.size() % 2 == 0) {
            history.add(0, null);
        }
        if (isRunning()) {
            Move request = history.get(history.size() - 1);
            sendMore(json ? JSON.std.asString(Botzone.object(request)) : Botzone.line(request));
        } else {
            send(json ? jsonInput(history) : simpleInput(history));
            if (!mayKeepRunning) {
                endInput();
            }
        }
        String answer = await(PLAYERS.say("awaited.move"), line -> !line.isEmpty(), patience(pace), budget);
        Move move = read(answer);
        Optional<Message> fault = game.position().faultOf(move).map(why -> Botzone.reword(why, 0));
        if (fault.isPresent()) {
            throw fail(PLAYERS.say("fault.illegal", Text.quote(Botzone.line(move)), fault.get()));
        }
        List<String> rest = linesUntil(Botzone.KEEP_RUNNING, patience(pace), budget);
        if (!mayKeepRunning || !rest.contains(Botzone.KEEP_RUNNING)) {
            close();
        }
        // After a simple move come the lines for debug, data and globaldata.
        if (!json && !rest.contains(Botzone.KEEP_RUNNING)) {
            data = rest.size() > 1 ? rest.get(1) : null;
            globalData = rest.size() > 2 ? String.join("\n", rest.subList(2, rest.size())) : globalData;
        }
        return move;
    }

    private Move read(String answer) {
        try {
            Map<String, Object> output = json ? Botzone.parseObject(answer) : Map.of("response", answer);
            data = output.get("data");
            globalData = output.getOrDefault("globaldata", globalData);
            Move move = json ? Botzone.fromJson(output.get("response")) : Botzone.fromLine(answer);
            if (move == null) {
                throw noMoveIn(answer);
            }
            return move;
        } catch (BadInputException e) {
            throw noMoveIn(answer);
        }
    }

    private String simpleInput(List<@Nullable Move> history) {
        String moves = (history.size() + 1) / 2 + "\n"
                + history.stream().map(Botzone::line).collect(Collectors.joining("\n"));
        return data == null && globalData == null
                ? moves
                : moves + "\n" + (data == null ? "" : data) + (globalData == null ? "" : "\n" + globalData);
    }

    private String jsonInput(List<@Nullable Move> history) {
        Map<String, @Nullable Object> input = new LinkedHashMap<>();
        List<Map<String, Integer>> requests = new ArrayList<>();
        List<Map<String, Integer>> responses = new ArrayList<>();
        history.forEach(move -> (requests.size() == responses.size() ? requests : responses).add(Botzone.object(move)));
        input.put("requests", requests);
        input.put("responses", responses);
        input.put("data", data);
        input.put("globaldata", globalData);
        return JSON.std.asString(input);
    }
}

package quiver.amazons.internal.protocol;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.player.Pace;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;
import tools.jackson.jr.ob.JSON;

/** A Botzone bot. It is started for each turn with the whole history, unless it may keep running and asks to. */
public final class BotzoneProgram extends Program {
    private final boolean json;
    private final boolean mayKeepRunning;
    private boolean hasMoved;
    private @Nullable Object data;
    private @Nullable Object globalData;

    public BotzoneProgram(String command, boolean json, boolean mayKeepRunning) {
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
        dialogue.close();
        hasMoved = false;
        data = null;
    }

    /** Botzone doubles the time of a bot's first turn. */
    @Override
    public Pace allowance(Pace pace) {
        return hasMoved || pace.moveMillis() == 0 ? pace : Pace.perMove(Duration.ofMillis(2 * pace.moveMillis()));
    }

    @Override
    public Move choose(Game game, Pace pace, Budget budget) {
        hasMoved = true;
        List<@Nullable Move> history = new ArrayList<>(game.moves());
        if (history.size() % 2 == 0) {
            history.add(0, null);
        }
        if (dialogue.isRunning()) {
            Move request = history.get(history.size() - 1);
            dialogue.sendMore(json ? JSON.std.asString(Botzone.object(request)) : Botzone.line(request));
        } else {
            dialogue.send(json ? jsonInput(history) : simpleInput(history));
            if (!mayKeepRunning) {
                dialogue.endInput();
            }
        }
        String answer = dialogue.await("move", line -> !line.isEmpty(), Dialogue.patience(pace), budget);
        Move move = read(answer);
        Optional<String> fault = BotzoneTerms.whyIllegal(game.position(), move);
        if (fault.isPresent()) {
            throw dialogue.fail("played the illegal move " + Text.quote(Botzone.line(move)) + ": " + fault.get());
        }
        List<String> rest = dialogue.linesUntil(Botzone.KEEP_RUNNING, Dialogue.patience(pace), budget);
        if (!mayKeepRunning || !rest.contains(Botzone.KEEP_RUNNING)) {
            dialogue.close();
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
                throw new BadInputException("it has a legal move");
            }
            return move;
        } catch (BadInputException e) {
            throw dialogue.fail("answered " + Text.quote(answer) + ", which holds no move");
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
        for (String key : List.of("requests", "responses")) {
            int first = key.equals("requests") ? 0 : 1;
            input.put(
                    key,
                    IntStream.iterate(first, i -> i < history.size(), i -> i + 2)
                            .mapToObj(i -> Botzone.object(history.get(i)))
                            .toList());
        }
        input.put("data", data);
        input.put("globaldata", globalData);
        return JSON.std.asString(input);
    }
}

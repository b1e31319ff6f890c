package quiver.amazons.internal.protocol;

import static quiver.amazons.internal.AmazonsMessages.BOARD;
import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Engine;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.notation.Botzone;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.internal.Text;
import tools.jackson.jr.ob.JSON;

/** The engine as a Botzone bot. The first line tells simple input from JSON. */
public final class BotzoneServer {
    private final Engine engine;
    private final Book book;
    private final Budget budget;
    private final Duration time;
    private final @Nullable Boolean keepRunning;
    private final Consumer<String> say;
    /** Read ahead on another thread, so that the end of the input is known without waiting for it. */
    private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>(256);

    private Position position = Position.start(8, 8);
    private int lineNumber;
    private volatile @Nullable LimitException overlong;

    /** If {@code keepRunning} is null, the bot asks to keep running as long as its input stays open. */
    public BotzoneServer(
            Engine engine,
            Book book,
            Budget budget,
            Duration time,
            @Nullable Boolean keepRunning,
            Consumer<String> say) {
        this.engine = engine;
        this.book = book;
        this.budget = budget;
        this.time = time;
        this.keepRunning = keepRunning;
        this.say = say;
    }

    public void serve(BufferedReader in) {
        Thread reader = new Thread(() -> readAhead(in), "quiver-input");
        reader.setDaemon(true);
        reader.start();
        try {
            String first = nextLine().orElseThrow(() -> PLAYERS.badInput("botzone.empty"));
            boolean json = first.startsWith("{");
            replay(json ? Botzone.history(Botzone.parseObject(first)) : simpleHistory(first));
            while (answer(json) && readRequest(json)) {
                // Each pass is one turn.
            }
        } catch (BadInputException e) {
            throw new BadInputException(PLAYERS.say("botzone.line", Math.max(1, lineNumber), e.reason()), e);
        }
    }

    private List<Move> simpleHistory(String first) {
        if (!first.matches("[1-9]\\d?")) {
            throw PLAYERS.badInput("botzone.opening", Text.quote(first));
        }
        List<Move> moves = new ArrayList<>();
        int count = 2 * Integer.parseInt(first) - 1;
        for (int i = 0; i < count; i++) {
            String line = nextLine().orElseThrow(() -> PLAYERS.badInput("botzone.short", count));
            Move move = Botzone.fromLine(line);
            if (move != null) {
                moves.add(move);
            }
        }
        return moves;
    }

    private void replay(List<Move> moves) {
        for (Move move : moves) {
            Optional<Message> fault = position.faultOf(move);
            if (fault.isPresent()) {
                throw BOARD.badInput("illegal", Text.quote(Botzone.line(move)), Botzone.reword(fault.get(), 0));
            }
            position = position.play(move);
        }
    }

    /** Returns whether to go on. */
    private boolean answer(boolean json) {
        Move move = book.choice(position)
                .or(() -> engine.analyse(position, budget.withTime(time)).best())
                .orElse(null);
        position = move == null ? position : position.play(move);
        say.accept(json ? JSON.std.asString(Map.of("response", Botzone.object(move))) : Botzone.line(move));
        boolean more = keepRunning != null
                ? keepRunning
                : lines.stream().allMatch(Optional::isPresent)
                        || lines.stream().flatMap(Optional::stream).anyMatch(line -> isRequest(line, json));
        if (more) {
            say.accept(Botzone.KEEP_RUNNING);
        }
        return more;
    }

    /** The first turn's data lines may come before it, and are passed over. */
    private boolean readRequest(boolean json) {
        for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
            if (isRequest(line.get(), json)) {
                Move move = json ? Botzone.fromJson(line.get()) : Botzone.fromLine(line.get());
                replay(move == null ? List.of() : List.of(move));
                return true;
            }
        }
        return false;
    }

    private static boolean isRequest(String line, boolean json) {
        return json ? !line.isEmpty() : Botzone.isMoveLine(line);
    }

    private Optional<String> nextLine() {
        try {
            Optional<String> line;
            do {
                line = lines.take();
                lineNumber++;
            } while (line.isPresent() && line.get().isEmpty());
            if (line.isEmpty() && overlong != null) {
                throw overlong;
            }
            return line;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private void readAhead(BufferedReader in) {
        try {
            try {
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    lines.put(Optional.of(line.replace("\ufeff", "").strip()));
                }
            } catch (IOException closed) {
                // That is the end of the input too.
            } catch (LimitException e) {
                overlong = e;
            }
            lines.put(Optional.empty());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

package quiver.amazons.internal.player;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.ChildProcess;
import quiver.support.internal.Text;
import quiver.support.internal.base.DurationText;

/** A player that is another program, whatever its protocol. A crash or a hang ends it with a {@link Failure}. */
abstract class ExternalPlayer implements Player {
    static final Duration START_UP = Duration.ofSeconds(30);

    private static final Duration POLL = Duration.ofMillis(20);
    private static final int MOST_LINES = 2000;
    private static final Duration FOR_NODES = Duration.ofMinutes(2);

    private final String command;
    private @Nullable ChildProcess process;
    private String lastInput = "";

    ExternalPlayer(String command) {
        this.command = command;
    }

    /** How long to wait for a move before calling it a hang. */
    static Duration patience(Pace pace) {
        return pace.isTimed() ? Duration.ofMillis(3 * pace.moveMillis() + pace.clockMillis() + 5000) : FOR_NODES;
    }

    boolean isRunning() {
        return process != null;
    }

    long peakBytes() {
        return process == null ? 0 : process.peakBytes();
    }

    void setFrozen(boolean frozen) {
        if (process != null) {
            process.setFrozen(frozen);
        }
    }

    @Override
    public String lastInput() {
        return lastInput;
    }

    /** Sends lines, starting the program if it is not running. */
    void send(String lines) {
        lastInput = lines;
        running().sendLine(lines);
    }

    /** As {@link #send}, for a protocol in which earlier input still matters: it stays part of {@link #lastInput}. */
    void sendMore(String lines) {
        String earlier = lastInput;
        send(lines);
        lastInput = earlier + "\n" + lines;
    }

    void endInput() {
        running().endInput();
    }

    /** The lines up to and with {@code last}, or up to the end of the output. */
    List<String> linesUntil(String last, Duration patience, Budget budget) {
        List<String> lines = new ArrayList<>();
        Budget waiting = Budget.standard().withTime(patience);
        while (!lines.contains(last)) {
            ChildProcess.Reply reply = running().readLine(POLL);
            budget.check();
            if (reply.isLine()) {
                lines.add(reply.line().strip());
            } else if (reply.event() == ChildProcess.Event.ENDED) {
                break;
            }
            if (waiting.isSpent() || lines.size() > MOST_LINES || reply.event() == ChildProcess.Event.OVERFLOWED) {
                throw fail(PLAYERS.say("fault.lingered", last));
            }
        }
        return lines;
    }

    /** The first line that is {@code wanted}; {@code what} names it in a failure. */
    String await(Object what, Predicate<String> wanted, Duration patience, Budget budget) {
        ChildProcess child = running();
        Budget waiting = Budget.standard().withTime(patience);
        while (!waiting.isSpent()) {
            ChildProcess.Reply reply = child.readLine(POLL);
            budget.check();
            if (reply.isLine() && wanted.test(reply.line().strip())) {
                return reply.line().strip();
            }
            if (reply.event() == ChildProcess.Event.ENDED) {
                OptionalInt status = child.exitStatus(Duration.ofSeconds(1));
                // Ctrl-C reaches the program first, and that is no crash.
                budget.check();
                Message end = status.isPresent()
                        ? PLAYERS.say("fault.exited", status.getAsInt())
                        : PLAYERS.say("fault.closed");
                throw fail(PLAYERS.say("fault.early", end, what));
            }
            if (reply.event() == ChildProcess.Event.OVERFLOWED) {
                throw fail(PLAYERS.say("fault.endless", what));
            }
        }
        throw fail(PLAYERS.say("fault.hung", what, DurationText.of(patience)));
    }

    Failure noMoveIn(String answer) {
        return fail(PLAYERS.say("fault.answer", Text.quote(answer)));
    }

    /** Ends the program, and returns the failure to throw. */
    Failure fail(Message how) {
        String errors = process == null ? "" : process.errorTail();
        close();
        String last = Text.quote(errors.substring(errors.lastIndexOf('\n') + 1));
        return new Failure(errors.isEmpty() ? how : PLAYERS.say("fault.stderr", how, last));
    }

    private ChildProcess running() {
        if (process == null) {
            process = ChildProcess.start(command);
        }
        return process;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}

package quiver.support.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.support.internal.Messages.SUPPORT;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import quiver.support.BadInputException;

/**
 * A user's program, spoken to in lines. Whatever it does, no call blocks past its deadline, memory stays bounded,
 * and neither it nor its descendants outlive {@link #close} or the JVM.
 */
public final class ChildProcess implements AutoCloseable {
    private static final int LONGEST_LINE = 1 << 16;
    private static final int LINES_READ_AHEAD = 256;
    private static final int ERROR_TAIL = 2000;

    /** What a read met. After {@code ENDED} or {@code OVERFLOWED}, every later read meets the same. */
    public enum Event {
        LINE,
        ENDED,
        TIMED_OUT,
        OVERFLOWED
    }

    /** The result of a read; {@code line} is empty unless the event is {@code LINE}. */
    public record Reply(Event event, String line) {
        public boolean isLine() {
            return event == Event.LINE;
        }
    }

    private final Process process;
    private final ProcessFamily family;
    private final BlockingQueue<Reply> replies = new ArrayBlockingQueue<>(LINES_READ_AHEAD);
    private final ExecutorService writer = Executors.newSingleThreadExecutor(ChildProcess::daemon);
    private final Thread outputReader;
    private final Thread errorReader = daemon(this::readErrors);
    private final Thread onExit;
    private volatile String errors = "";

    private ChildProcess(Process process, ProcessFamily family, long mostCharacters) {
        this.process = process;
        this.family = family;
        this.outputReader = daemon(() -> readOutput(mostCharacters));
        this.onExit = new Thread(() -> family.kill(process.toHandle()));
    }

    /** Starts a command line through the system's shell, with no cap on its total output. */
    public static ChildProcess start(String commandLine) {
        return start(commandLine, Long.MAX_VALUE);
    }

    /** Output past {@code mostCharacters} in all, or 65,536 in a line, is {@link Event#OVERFLOWED}. */
    public static ChildProcess start(String commandLine, long mostCharacters) {
        boolean windows = System.getProperty("os.name", "").startsWith("Windows");
        ProcessBuilder builder =
                new ProcessBuilder(windows ? List.of("cmd", "/c", commandLine) : List.of("/bin/sh", "-c", commandLine));
        ProcessFamily family = new ProcessFamily(builder);
        try {
            ChildProcess child = new ChildProcess(builder.start(), family, mostCharacters);
            Runtime.getRuntime().addShutdownHook(child.onExit);
            child.outputReader.start();
            child.errorReader.start();
            return child;
        } catch (IOException e) {
            throw new BadInputException(SUPPORT.say("cannot.start", Text.quote(commandLine), Messages.reasonOf(e)), e);
        }
    }

    /** Queues text for the program's input. It is dropped if the program has stopped reading. */
    public void send(String text) {
        writer.execute(() -> {
            try {
                OutputStream in = process.getOutputStream();
                in.write(text.getBytes(UTF_8));
                in.flush();
            } catch (IOException stoppedReading) {
                // The caller learns of it from the output.
            }
        });
    }

    public void sendLine(String line) {
        send(line + "\n");
    }

    /** Ends the program's input, after all that was sent. */
    public void endInput() {
        writer.execute(() -> {
            try {
                process.getOutputStream().close();
            } catch (IOException stoppedReading) {
                // As in send.
            }
        });
    }

    /** The next line of output, without its line end, waiting at most {@code patience}. */
    public Reply readLine(Duration patience) {
        try {
            Reply reply = replies.poll(TimeUnit.NANOSECONDS.convert(patience), TimeUnit.NANOSECONDS);
            if (reply != null && !reply.isLine()) {
                replies.add(reply);
            }
            return reply == null ? new Reply(Event.TIMED_OUT, "") : reply;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Reply(Event.TIMED_OUT, "");
        }
    }

    /** The exit status, or nothing if the program still runs after {@code patience}. */
    public OptionalInt exitStatus(Duration patience) {
        try {
            if (process.waitFor(TimeUnit.NANOSECONDS.convert(patience), TimeUnit.NANOSECONDS)) {
                errorReader.join(200);
                return OptionalInt.of(process.exitValue());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return OptionalInt.empty();
    }

    /** The last of what the program wrote to standard error. */
    public String errorTail() {
        return errors.strip();
    }

    /** Whether this system tells how much memory a program holds. */
    public static boolean canMeasureMemory() {
        return ProcessFamily.peakBytes(ProcessHandle.current()) > 0;
    }

    /** The most resident memory that the program and its descendants have held; 0 once they have ended. */
    public long peakBytes() {
        return ProcessFamily.peakBytes(process.toHandle());
    }

    /** Stops the program and its descendants, or lets them go on. */
    public void setFrozen(boolean frozen) {
        family.signal(process.toHandle(), frozen ? "STOP" : "CONT");
    }

    /** Kills the program and everything that it started. */
    @Override
    public void close() {
        family.kill(process.toHandle());
        writer.shutdownNow();
        outputReader.interrupt();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook does no harm.
        }
    }

    private void readOutput(long mostCharacters) {
        try {
            replies.put(new Reply(queueLines(mostCharacters), ""));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private Event queueLines(long mostCharacters) throws InterruptedException {
        StringBuilder line = new StringBuilder();
        long total = 0;
        try (Reader out = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
            for (int c = out.read(); c >= 0; c = out.read()) {
                if (++total > mostCharacters || line.length() > LONGEST_LINE) {
                    return Event.OVERFLOWED;
                }
                if (c == '\n') {
                    replies.put(new Reply(Event.LINE, line.toString()));
                    line.setLength(0);
                } else if (c != '\r') {
                    line.append((char) c);
                }
            }
        } catch (IOException killed) {
            return Event.ENDED;
        }
        if (!line.isEmpty()) {
            replies.put(new Reply(Event.LINE, line.toString()));
        }
        return Event.ENDED;
    }

    private void readErrors() {
        char[] block = new char[4096];
        StringBuilder tail = new StringBuilder();
        try (Reader err = new InputStreamReader(process.getErrorStream(), UTF_8)) {
            for (int count = err.read(block); count >= 0; count = err.read(block)) {
                tail.append(block, 0, count).delete(0, Math.max(0, tail.length() - ERROR_TAIL));
                errors = tail.toString();
            }
        } catch (IOException killed) {
            // The tail so far is all there is.
        }
    }

    private static Thread daemon(Runnable job) {
        Thread thread = new Thread(job, "quiver-child");
        thread.setDaemon(true);
        return thread;
    }
}

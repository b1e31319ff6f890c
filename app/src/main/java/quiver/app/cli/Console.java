package quiver.app.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.app.cli.CliMessages.CLI;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;

/** A command's three streams and its link to Ctrl-C. Output is UTF-8, unless a terminal has another encoding. */
public final class Console {
    private static final int SECONDS_TO_WIND_UP = 30;

    private final InputStream in;
    private final OutputStream bytesOut;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean ownsProcess;
    private final CountDownLatch finished = new CountDownLatch(1);
    private Locale locale = Locale.ENGLISH;
    private volatile boolean interrupted;
    private @Nullable ProgressLine progress;

    /** Standard output can take no more. Unchecked, so that it passes through a {@link PrintWriter}. */
    public static final class ClosedOutput extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final String reason;

        ClosedOutput(IOException cause) {
            super(cause);
            reason = String.valueOf(cause.getMessage());
        }

        public Message reason() {
            return CLI.say("output.closed", reason);
        }

        /**
         * Whether a reader such as {@code head} simply had enough. Java gives only the system's words for an error,
         * in the user's language, so they are compared with those for a pipe that is known to be broken.
         */
        public boolean isReaderGone() {
            try {
                Pipe pipe = Pipe.open();
                pipe.source().close();
                try (Pipe.SinkChannel sink = pipe.sink()) {
                    sink.write(ByteBuffer.allocate(1));
                }
            } catch (IOException broken) {
                if (reason.equals(broken.getMessage())) {
                    return true;
                }
            }
            // Windows builds Java's pipes from sockets, whose errors have other words.
            return Messages.spellings(CLI.say("system.pipe")).stream().anyMatch(reason::contains);
        }
    }

    private Console(InputStream in, OutputStream out, OutputStream err, boolean ownsProcess) {
        this.in = in;
        this.bytesOut = new LoudOutput(out);
        this.ownsProcess = ownsProcess;
        Charset encoding = encoding();
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(bytesOut, encoding), 1 << 16));
        this.err = new PrintWriter(new OutputStreamWriter(err, encoding), true);
    }

    /** A terminal that claims ASCII has only left its locale unset. */
    private Charset encoding() {
        boolean mayDiffer = !"UTF-8".equals(System.getProperty("native.encoding")) && isTerminal();
        java.io.Console terminal = mayDiffer ? System.console() : null;
        return terminal == null || terminal.charset().equals(US_ASCII) ? UTF_8 : terminal.charset();
    }

    public static Console system() {
        return new Console(System.in, new FileOutputStream(FileDescriptor.out), System.err, true);
    }

    /** A console that is never a terminal. */
    public static Console of(InputStream in, OutputStream out, OutputStream err) {
        return new Console(in, out, err, false);
    }

    public InputStream in() {
        return in;
    }

    /** Standard output. It is buffered, so a dialogue must flush it. */
    public PrintWriter out() {
        clearProgress();
        return out;
    }

    /** Standard output for text in other encodings. */
    public OutputStream bytesOut() {
        out().flush();
        return bytesOut;
    }

    /** The language of everything that this console prints. */
    public Locale locale() {
        return locale;
    }

    public void speak(Locale language) {
        locale = language;
    }

    public Printer printer() {
        return new Printer(out(), locale);
    }

    public void print(Report report, boolean asJson) {
        if (asJson) {
            printer().json(report);
        } else {
            report.print(printer());
        }
    }

    public void warn(Message message) {

        clearProgress();
        err.println("quiver: " + message.in(locale));
    }

    /** Whether a person is at both standard input and standard output. */
    public boolean isTerminal() {
        java.io.Console terminal = ownsProcess ? System.console() : null;
        if (terminal == null) {
            return false;
        }
        try {
            // From Java 22 on, there may be a console without a terminal.
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(terminal);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    public boolean hasColour() {
        return isTerminal() && System.getenv("NO_COLOR") == null && !"dumb".equals(System.getenv("TERM"));
    }

    /** The standard budget, with progress shown on a terminal. Ctrl-C ends the process at once. */
    public Budget budget() {
        if (progress == null) {
            progress = new ProgressLine(err, this::isTerminal);
        }
        return Budget.standard().withProgress(progress);
    }

    /** As {@link #budget}, but Ctrl-C cancels it, and waits while the command saves its work and reports. */
    public Budget interruptibleBudget() {
        if (ownsProcess) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::interruptAndWait));
        }
        return budget().withCancellation(() -> interrupted);
    }

    /** Prints what was answered so far and then the error, and returns {@code status}. */
    public int fail(int status, Message message) {
        try {
            out().flush();
        } catch (ClosedOutput e) {
            // The first failure is the one to report.
        }
        warn(message);
        return status;
    }

    /** Says that the command has ended. */
    public void finish() {
        clearProgress();
        finished.countDown();
    }

    private void clearProgress() {
        if (progress != null) {
            progress.clear();
        }
    }

    private void interruptAndWait() {
        interrupted = true;
        try {
            finished.await(SECONDS_TO_WIND_UP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class LoudOutput extends OutputStream {
        private final OutputStream target;

        LoudOutput(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                target.write(bytes, offset, length);
                target.flush();
            } catch (IOException e) {
                throw new ClosedOutput(e);
            }
        }
    }
}

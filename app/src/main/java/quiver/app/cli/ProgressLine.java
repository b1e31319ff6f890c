package quiver.app.cli;

import java.io.PrintWriter;
import java.util.function.BooleanSupplier;
import quiver.support.Progress;
import quiver.support.internal.Text;

/** One line of progress, redrawn in place on a terminal. {@code QUIVER_PROGRESS=1} prints it into logs too. */
final class ProgressLine implements Progress {
    private static final long REDRAW_NANOS = 300_000_000L;
    private static final long LOG_NANOS = 10_000_000_000L;
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintWriter err;
    private final BooleanSupplier isTerminal;
    private volatile long nextNanos = System.nanoTime() + REDRAW_NANOS;
    private volatile boolean drawn;

    ProgressLine(PrintWriter err, BooleanSupplier isTerminal) {
        this.err = err;
        this.isTerminal = isTerminal;
    }

    @Override
    public void report(String activity, long done, long total) {
        if (System.nanoTime() - nextNanos >= 0) {
            draw(activity + ": " + Text.grouped(done)
                    + (total > 0 ? " of " + Text.grouped(total) + " (" + (int) (100.0 * done / total) + "%)" : ""));
        }
    }

    private synchronized void draw(String line) {
        drawn = isTerminal.getAsBoolean();
        nextNanos = System.nanoTime() + (drawn ? REDRAW_NANOS : LOG_NANOS);
        if (drawn) {
            err.print(ERASE_LINE + line);
            err.flush();
        } else if (System.getenv("QUIVER_PROGRESS") != null) {
            err.println(line);
        }
    }

    void clear() {
        if (drawn) {
            synchronized (this) {
                err.print(ERASE_LINE);
                err.flush();
                drawn = false;
            }
        }
    }
}

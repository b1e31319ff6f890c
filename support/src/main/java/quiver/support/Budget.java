package quiver.support;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import quiver.support.internal.base.DurationText;

/** What long work may spend, and who hears of its progress. Immutable, and safe to share between threads. */
public final class Budget {
    private static final long FOR_EVER = Long.MAX_VALUE;

    private final long startNanos;
    private final long allowedNanos;
    private final long memoryBytes;
    private final int threads;
    private final BooleanSupplier cancelled;
    private final Progress progress;

    private Budget(
            long startNanos,
            long allowedNanos,
            long memoryBytes,
            int threads,
            BooleanSupplier cancelled,
            Progress progress) {
        this.startNanos = startNanos;
        this.allowedNanos = allowedNanos;
        this.memoryBytes = memoryBytes;
        this.threads = threads;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    /** No time limit, every processor, and half of the JVM's largest heap. */
    public static Budget standard() {
        Runtime runtime = Runtime.getRuntime();
        return new Budget(
                0, FOR_EVER, runtime.maxMemory() / 2, runtime.availableProcessors(), () -> false, Progress.NONE);
    }

    /** Ends after {@code time} from now, or when this budget ends, whichever comes first. */
    public Budget withTime(Duration time) {
        long nanos = TimeUnit.NANOSECONDS.convert(time);
        return nanos >= remainingNanos()
                ? this
                : new Budget(System.nanoTime(), nanos, memoryBytes, threads, cancelled, progress);
    }

    /**
     * The most memory that tables and trees may take.
     *
     * @throws BadInputException unless {@code bytes} is positive
     */
    public Budget withMemory(long bytes) {
        if (bytes < 1) {
            throw new BadInputException(BundledMessage.basic("memory.positive", bytes));
        }
        return new Budget(startNanos, allowedNanos, bytes, threads, cancelled, progress);
    }

    /**
     * The most threads that may work at once.
     *
     * @throws BadInputException unless {@code count} is from 1 to 1024
     */
    public Budget withThreads(int count) {
        if (count < 1 || count > 1024) {
            throw new BadInputException(BundledMessage.basic("threads.range", count));
        }
        return new Budget(startNanos, allowedNanos, memoryBytes, count, cancelled, progress);
    }

    /** Also ends as soon as {@code stop} is true. */
    public Budget withCancellation(BooleanSupplier stop) {
        BooleanSupplier either = () -> cancelled.getAsBoolean() || stop.getAsBoolean();
        return new Budget(startNanos, allowedNanos, memoryBytes, threads, either, progress);
    }

    public Budget withProgress(Progress listener) {
        return new Budget(startNanos, allowedNanos, memoryBytes, threads, cancelled, listener);
    }

    public long memoryBytes() {
        return memoryBytes;
    }

    public int threads() {
        return threads;
    }

    public Progress progress() {
        return progress;
    }

    /** The time left, which is {@link Long#MAX_VALUE} without a limit and negative once it has passed. */
    public long remainingNanos() {
        return allowedNanos == FOR_EVER ? FOR_EVER : allowedNanos - (System.nanoTime() - startNanos);
    }

    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }

    /** Whether work should stop now. */
    public boolean isSpent() {
        return remainingNanos() <= 0 || isCancelled();
    }

    /**
     * For long work to call now and then.
     *
     * @throws LimitException if work should stop now
     */
    public void check() {
        if (isCancelled()) {
            throw new LimitException(BundledMessage.basic("stopped"));
        }
        if (remainingNanos() <= 0) {
            throw new LimitException(
                    BundledMessage.basic("time.limit", DurationText.of(Duration.ofNanos(allowedNanos))));
        }
    }

    /** As {@link #requireMemory(long, Message)}, with the purpose in one language. */
    public void requireMemory(long bytes, String purpose) {
        requireMemory(bytes, BundledMessage.basic("verbatim", purpose));
    }

    /**
     * For long work to call before it allocates.
     *
     * @throws LimitException naming {@code purpose}, if {@code bytes} is more than this budget allows
     */
    public void requireMemory(long bytes, Message purpose) {
        if (bytes > memoryBytes) {
            throw new LimitException(
                    BundledMessage.basic("memory.limit", purpose, (bytes >> 20) + 1, memoryBytes >> 20));
        }
    }
}
